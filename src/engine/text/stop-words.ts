import * as stopword from 'stopword';
import { toISO3 } from 'tinyld';
import { rulesFor } from './languages/index.ts';
import { perLanguage } from './per-language.ts';

const lists = new Map<string, unknown>(Object.entries(stopword));
/** Where the two packages use different three-letter codes. */
const LIST_NAMES = new Map(Object.entries({ zh: 'zho', fa: 'fas', lv: 'lav' }));

/** Empty for a language that has no list. */
export const stopWordsFor = perLanguage((language): ReadonlySet<string> => {
  const listed = (lists.get(LIST_NAMES.get(language) ?? toISO3(language)) ?? []) as string[];
  return new Set([...listed, ...(rulesFor(language).extraStopWords ?? [])]);
});
