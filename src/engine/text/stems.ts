import snowball from 'snowball-stemmers';
import { rulesFor } from './languages/index.ts';
import { perLanguage } from './per-language.ts';
import { porterStem } from './porter.ts';

export type Stemmer = (word: string) => string;

/** No real word is longer, and a run of a million letters would stall a stemmer. */
const LONGEST_WORD = 60;
const MOST_REMEMBERED = 100_000;

function algorithmFor(language: string): Stemmer {
  if (language === 'en') return porterStem;
  const name = rulesFor(language).stemmer;
  if (!name) return (word) => word;
  const stemmer = snowball.newStemmer(name);
  return (word) => stemmer.stem(word);
}

function remembering(algorithm: Stemmer): Stemmer {
  const stems = new Map<string, string>();
  return (word) => {
    let stem = stems.get(word);
    if (stem === undefined) {
      stem = word.length > LONGEST_WORD ? word : algorithm(word);
      if (stems.size === MOST_REMEMBERED) stems.clear();
      stems.set(word, stem);
    }
    return stem;
  };
}

/** In a language that has no stemmer, each word is its own stem. */
export const stemmerFor = perLanguage((language) => remembering(algorithmFor(language)));
