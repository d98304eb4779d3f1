/** Scripts that put no spaces between words. */
export const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

const LETTER_RUN = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
/** Most English has nothing else, and a pattern without Unicode classes is twice as fast. */
const BEYOND_ASCII_AND_PUNCTUATION = /[^ -\u00a9\u2000-\u206f]/;
/** Up to 1,000 words of such text with single spaces between them. They can be counted without being cut out. */
const PLAINLY_SPACED = /^[!-~\u2010-\u2027]+(?: [!-~\u2010-\u2027]+){0,999}$/;
export const LETTERS = /\p{L}+/u;
// Intl.Segmenter takes quadratic time in Node 20, so it gets short pieces.
const SEGMENTER_PIECE = /.{1,400}/gsu;
const segmenter = new Intl.Segmenter('und', { granularity: 'word' });

function segmentWords(text: string): string[] {
  return (text.match(SEGMENTER_PIECE) ?? []).flatMap((piece) =>
    [...segmenter.segment(piece)].filter((part) => part.isWordLike).map((part) => part.segment),
  );
}

function splitUnspaced(runs: string[], text: string): string[] {
  if (!BEYOND_ASCII_AND_PUNCTUATION.test(text) || !UNSPACED_SCRIPT.test(text)) return runs;
  return runs.flatMap((run) => (UNSPACED_SCRIPT.test(run) ? segmentWords(run) : [run]));
}

/** The lower-case words that features and matching work on, in any script. */
export function tokenize(text: string): string[] {
  if (!BEYOND_ASCII_AND_PUNCTUATION.test(text)) return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return splitUnspaced(text.toLowerCase().match(LETTER_RUN) ?? [], text);
}

/** The words that a budget counts: by white space, or by Intl.Segmenter where a script has none. */
export function budgetWords(text: string): string[] {
  return splitUnspaced(text.match(/\S+/g) ?? [], text);
}

export function countWords(text: string): number {
  if (!PLAINLY_SPACED.test(text)) return budgetWords(text).length;
  let count = 1;
  for (let space = text.indexOf(' '); space >= 0; space = text.indexOf(' ', space + 1)) count++;
  return count;
}
