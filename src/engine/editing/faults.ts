// What makes a sentence unfit to run whatever stands beside it. Unlike the skip rules, these may err on the side
// of passing over, since only the default method uses them.

import type { Story } from '../model/story.ts';
import { rulesFor } from '../text/languages/index.ts';
import { endsWithStop, opensInLowerCase } from '../text/lines.ts';
import { perPart } from '../text/per-story.ts';
import { quotations } from '../text/quotations.ts';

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
/** A longer story's style is judged by this many sentences, evenly spread. */
const STYLE_SAMPLE = 200;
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
  ['aside', ({ outside }) => !/\p{Ll}/u.test(outside) && count(outside, /\p{Lu}/gu) > 10],
];

function seen(story: Story, sentence: number): Seen {
  const { text, wordCount, position } = story.sentences[sentence];
  return {
    text,
    outside: quotations(story)[sentence].outside,
    wordCount,
    position,
    language: story.language,
  };
}

/** What most of a story's sentences share is its style and no fault: notes lack full stops, and an essay says "I". */
const isStyle = perPart((story, test: (sentence: Seen) => boolean): boolean => {
  const total = story.sentences.length;
  const length = Math.min(total, STYLE_SAMPLE);
  const sample = Array.from({ length }, (_, place) => seen(story, Math.floor((place * total) / length)));
  return sample.filter(test).length > length / 2;
});

export const faultOf = perPart((story, sentence: number): Fault | undefined => {
  const own = seen(story, sentence);
  return TESTS.find(([, test]) => test(own) && !isStyle(story, test))?.[0];
});
