// What makes a sentence unfit to run whatever stands beside it. Unlike the skip rules, these may err on the side
// of passing over, since only the default method uses them.

import { tally } from '../text/counts.ts';
import { rulesFor } from '../text/languages/index.ts';
import { endsWithStop, opensInLowerCase } from '../text/lines.ts';
import { perSentence, perStory } from '../text/per-story.ts';
import { QUOTATION, quotations } from '../text/quotations.ts';

export type Fault = 'fragment' | 'aside' | 'furniture' | 'garbled';

interface Seen {
  readonly text: string;
  /** The text outside its quotations. */
  readonly outside: string;
  readonly wordCount: number;
  readonly position: number;
  readonly language: string;
}

const FEWEST_WORDS = 4;
/** UTF-8 that was read as Latin-1, a lost character, or markup. */
const GARBLED =
  /\ufffd|[ÂÃ][\u00a0-\u00bf€]|â[€\p{Lu}]|(?:^|\s)â\p{L}{2,} (?:\S+ )*?\S*â(?:\s|$)|\p{L}â(?:s|t|re|ve)\b|[.,]â|&#?\w{2,6};|<\/?[a-z]+[ >]/u;
/** Where a crawler dropped a link's words. */
const GAP = /\p{L} [,.](?: |$)/u;
const CUT_SHORT = /(?:\.\.\.|…)[)\]]?$/;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

const TESTS: readonly (readonly [Fault, (sentence: Seen) => boolean])[] = [
  ['garbled', ({ text }) => GARBLED.test(text)],
  ['garbled', ({ text }) => GAP.test(text)],
  ['fragment', ({ text }) => !endsWithStop(text) || CUT_SHORT.test(text)],
  ['fragment', ({ text }) => opensInLowerCase(text) || /^\([^()]{1,20}\) \p{Ll}/u.test(text)],
  [
    'fragment',
    ({ text, wordCount }) =>
      wordCount < FEWEST_WORDS && count(text, /(?<!\p{Ll})\p{Ll}+[ .]/gu) < FEWEST_WORDS - 1,
  ],
  [
    'fragment',
    ({ text }) => count(text, /[([]/g) !== count(text, /[)\]]/g) || /^[([][^()[\]]*[)\]]\.?$/.test(text),
  ],
  ['furniture', ({ outside, language }) => rulesFor(language).news?.furniture.test(outside) ?? false],
  [
    'furniture',
    ({ text, position, language }) =>
      position === 0 && (rulesFor(language).news?.standfirst.test(text) ?? false),
  ],
  ['aside', ({ outside }) => /[?!？！؟][)\]]?$/.test(outside)],
  ['aside', ({ outside, language }) => rulesFor(language).aside?.test(outside) ?? false],
  ['aside', ({ outside }) => /https?:|www\.|\bpic\.twitter/.test(outside)],
  [
    'aside',
    ({ outside }) => count(outside, /\p{Lu}/gu) > 10 && !/\p{Ll}/u.test(outside.replaceAll(QUOTATION, '')),
  ],
];

/** The tests that each sentence fails. */
export const failedTests = perSentence((story, sentence) => {
  const { text, wordCount, position } = story.sentences[sentence];
  const { outside } = quotations(story)[sentence];
  const seen = { text, outside, wordCount, position, language: story.language };
  return TESTS.filter(([, test]) => test(seen));
});

/** What most of a story's sentences share is its style and no fault: notes lack full stops, and an essay says "I". */
export const faults = perStory((story): readonly (Fault | undefined)[] => {
  const failures = tally(failedTests(story).flat());
  const isRare = (test: (typeof TESTS)[number]): boolean =>
    (failures.get(test) ?? 0) <= story.sentences.length / 2;
  return failedTests(story).map((failed) => failed.find(isRare)?.[0]);
});
