// A report gives a person's full name once and the surname after that, so a bare surname needs its introduction.

import type { Story } from '../model/story.ts';
import { calendarOf } from '../text/calendar.ts';
import { tally } from '../text/counts.ts';
import { everyMatch } from '../text/every-match.ts';
import { rulesFor } from '../text/languages/index.ts';
import { perSentence, perStory } from '../text/per-story.ts';
import { stopWordsFor } from '../text/stop-words.ts';

/** A run of capitalized words. */
export interface Name {
  readonly words: readonly string[];
  readonly start: number;
  readonly end: number;
}

const FEWEST_LEADS_OF_A_HOUSEHOLD_NAME = 3;
const NAME_WORD = String.raw`\p{Lu}(?:\p{L}|['’-](?=\p{Lu})|\.(?= \p{Lu})(?<=\b\p{Lu}\.))*`;
// The first look-ahead changes no match. It spares most characters the slow Unicode classes.
const NAME = new RegExp(
  String.raw`(?![ a-z])(?<![\p{L}\p{N}])${NAME_WORD}(?: (?:(?:de|van|von|bin|al|el)[ -])?${NAME_WORD})*`,
  'u',
);

/** The names in a text, without honorifics, days, months and the function word that may open a sentence. */
export function namesIn(text: string, language: string): Name[] {
  const { months, weekdays } = calendarOf(language);
  const honorifics = rulesFor(language).people?.honorifics;
  return everyMatch(text, NAME)
    .map(({ 0: run, index }) => {
      const words = run.split(' ').filter((word, place) => {
        const lower = word.toLowerCase();
        if (honorifics?.has(lower) || weekdays.has(lower)) return false;
        return place > 0 || !(months.has(lower) || stopWordsFor(language).has(lower));
      });
      return { words, start: index, end: index + run.length };
    })
    .filter(({ words }) => words.length > 0);
}

export const namesBySentence = perSentence(({ sentences, language }, sentence) =>
  namesIn(sentences[sentence].text, language),
);

/** The names of one word that a sentence shows to be those of people. */
export const surnamesBySentence = perSentence((story, sentence) => {
  const { people } = rulesFor(story.language);
  const { text } = story.sentences[sentence];
  const found = namesBySentence(story)[sentence].filter(({ words, end }) => {
    if (words.length > 1) return false;
    const start = end - words[0].length;
    const isPerson =
      people?.afterName.test(text.slice(end, end + 20)) === true ||
      people?.beforeName.test(text.slice(Math.max(0, start - 6), start));
    return isPerson && /\p{Ll}/u.test(words[0]);
  });
  return found.map(({ words }) => words[0]);
});

const surnames = perStory((story): ReadonlySet<string> => new Set(surnamesBySentence(story).flat()));

export function introduces(story: Story, sentence: number, surname: string): boolean {
  return namesBySentence(story)[sentence].some(({ words }) => words.length > 1 && words.at(-1) === surname);
}

const firstIntroductions = perStory((story) => {
  const first = new Map<string, number>();
  namesBySentence(story).forEach((names, sentence) => {
    for (const { words } of names) {
      const surname = words[words.length - 1];
      if (words.length > 1 && !first.has(surname)) first.set(surname, sentence);
    }
  });
  return first;
});

/**
 * The sentence's bare surnames, each with the sentence that introduced it in that article. Where the article never
 * does, the writer took the name as known, unless a "Mr" shows that the introduction was lost.
 */
export function bareSurnames(story: Story, sentence: number): { surname: string; introduction: number }[] {
  const first = sentence - story.sentences[sentence].position;
  return namesBySentence(story)[sentence].flatMap(({ words: [surname, ...more], end }) => {
    if (more.length > 0 || !surnames(story).has(surname) || introduces(story, sentence, surname)) return [];
    for (let earlier = first; earlier < sentence; earlier++) {
      if (introduces(story, earlier, surname)) return [{ surname, introduction: earlier }];
    }
    const before = story.sentences[sentence].text.slice(0, end - surname.length);
    if (!rulesFor(story.language).people?.beforeName.test(before)) return [];
    const introduction = firstIntroductions(story).get(surname);
    return introduction === undefined ? [] : [{ surname, introduction }];
  });
}

/** For each name, the number of leads that have it. */
const inLeads = perStory((story) =>
  tally(
    namesBySentence(story)
      .filter((_, sentence) => story.sentences[sentence].position === 0)
      .flatMap((names) => [...new Set(names.map(({ words }) => words.join(' ')))]),
  ),
);

/** "Hamas said" looks like a surname, but a name that several leads give bare is one that readers know. */
function isHouseholdName(story: Story, name: string): boolean {
  return (inLeads(story).get(name) ?? 0) >= FEWEST_LEADS_OF_A_HOUSEHOLD_NAME;
}

/** Whether the sentence has only the surname of somebody whom any article names in full. */
export function hasBareSurname(story: Story, sentence: number): boolean {
  return namesBySentence(story)[sentence].some(
    ({ words: [surname, ...more] }) =>
      more.length === 0 &&
      surnames(story).has(surname) &&
      firstIntroductions(story).has(surname) &&
      !introduces(story, sentence, surname) &&
      !isHouseholdName(story, surname),
  );
}
