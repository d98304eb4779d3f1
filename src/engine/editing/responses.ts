// An accusation runs with the denial or the plea of whoever it names.

import type { Story } from '../model/story.ts';
import { rulesFor } from '../text/languages/index.ts';
import { perSentence } from '../text/per-story.ts';
import { namesBySentence, type Name } from './names.ts';

/** How far back a pronoun's person is looked for. */
const REACH = 2;

function lastWords(names: readonly Name[]): string[] {
  return names.map(({ words }) => words[words.length - 1]);
}

/** For a response, the last word of each name that may be its subject. Empty for any other sentence. */
const respondents = perSentence((story, sentence): readonly string[] => {
  const { text, position } = story.sentences[sentence];
  const verb = rulesFor(story.language).news?.response.exec(text)?.index;
  if (verb === undefined) return [];
  const named = namesBySentence(story);
  const own = named[sentence].filter(({ end }) => end <= verb);
  const before =
    named.slice(sentence - Math.min(position, REACH), sentence).findLast(({ length }) => length > 0) ?? [];
  return lastWords(own.length > 0 ? own : before);
});

/** Every word of each name that may be the accused. In "Reed accused Vale", Reed is not. */
function accusedIn(story: Story, sentence: number): Set<string> {
  const { text } = story.sentences[sentence];
  const { news } = rulesFor(story.language);
  if (!news?.accusation.test(text)) return new Set();
  const from = news.beforeAccused.exec(text)?.index ?? 0;
  // "Reed, who was arrested, accused Vale" has two accused.
  const names = namesBySentence(story)[sentence].filter(
    ({ start }) => start >= from || news.accusation.test(text.slice(0, from)),
  );
  return new Set(names.flatMap(({ words }) => words));
}

/** The sentences that answer this one's accusation, shortest first. None if it accuses nobody or is answered. */
export function responsesTo(story: Story, sentence: number, chosen: readonly number[]): number[] {
  const accused = accusedIn(story, sentence);
  if (accused.size === 0) return [];
  const subjects = respondents(story);
  const answers = [...subjects.keys()].filter((other) =>
    subjects[other].some((subject) => accused.has(subject)),
  );
  if (answers.some((answer) => answer === sentence || chosen.includes(answer))) return [];
  return answers.sort((a, b) => story.sentences[a].wordCount - story.sentences[b].wordCount);
}
