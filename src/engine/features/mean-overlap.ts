// The first paper's ROUGENcomp and ROUGEScomp: the share of a sentence's grams that another sentence has too,
// averaged over all the others. Story totals give exactly that mean without visiting the pairs.

import type { Story } from '../model/story.ts';
import type { Checkpoint } from '../model/work.ts';
import { termCounts } from '../text/counts.ts';
import { createPairNumbering } from '../text/pair-numbering.ts';
import { inSteps } from '../text/per-story.ts';
import { columnOf, ratio, type Column } from './columns.ts';

/** The grams are the pairs of words from `nearest` to `furthest` apart. A word 0 apart from itself is a unigram. */
export async function meanOverlap(
  story: Story,
  [nearest, furthest]: readonly [number, number],
  checkpoint: Checkpoint,
): Promise<Column> {
  const { sentences } = story;
  const mostGrams = termCounts(story).wordTotal * (furthest - nearest + 1);
  const numberOf = createPairNumbering(mostGrams);
  // For each gram: how many sentences have it, and how often the current one has had it.
  const holders = new Int32Array(mostGrams);
  const copies = new Int32Array(mostGrams);
  // The grams of all sentences in a row, and where each sentence's begin.
  const grams = new Int32Array(mostGrams);
  const starts = new Int32Array(sentences.length + 1);

  await inSteps('Comparing the sentences', sentences.length, checkpoint, (sentence) => {
    const { terms } = sentences[sentence];
    let end = starts[sentence];
    for (let first = 0; first < terms.length; first++) {
      for (let second = first + nearest; second <= first + furthest && second < terms.length; second++) {
        const gram = numberOf(terms[first], terms[second]);
        // Matches are clipped, so a second copy counts as a gram of its own, which only another second copy matches.
        const copy = copies[gram]++;
        grams[end] = copy === 0 ? gram : numberOf(-copy, gram);
        holders[grams[end++]]++;
      }
    }
    for (let place = starts[sentence]; place < end; place++) copies[grams[place]] = 0;
    starts[sentence + 1] = end;
  });

  return columnOf(story, (_, sentence) => {
    const [start, end] = [starts[sentence], starts[sentence + 1]];
    let matches = 0;
    for (let place = start; place < end; place++) matches += holders[grams[place]] - 1;
    return ratio(matches, (end - start) * (sentences.length - 1));
  });
}
