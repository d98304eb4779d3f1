// Learned coverage. A small network predicts how likely a reference is to contain each word and bigram of the
// story, and a sentence scores the weight of those that the summary lacks, per word.

import { createGramEncoder, prepareGrams, storyGrams } from '../features/gram-features.ts';
import { predictInBatches } from './batches.ts';
import type { VoterFactory } from './voter.ts';

/** There are far more likely words than likely bigrams, and they say less. */
const WORD_WEIGHT = 0.15;

export const coverage: VoterFactory = async ({ story, models, checkpoint }) => {
  const model = await models.network('coverage');
  await prepareGrams(story, model.features, checkpoint);
  const { grams, bySentence } = storyGrams(story);
  const chances = await predictInBatches(model, grams, createGramEncoder(story, model.features), checkpoint);
  const weights = chances.map(
    (chance, gram) => Math.max(chance, 0) * (grams[gram].terms.length === 1 ? WORD_WEIGHT : 1),
  );

  return {
    score(chosen, candidates) {
      const lacking = weights.slice();
      for (const sentence of chosen) for (const gram of bySentence[sentence]) lacking[gram] = 0;
      const gainOf = (sentence: number): number =>
        bySentence[sentence].reduce((sum, gram) => sum + lacking[gram], 0);
      return Promise.resolve(
        Float32Array.from(candidates, (sentence) => gainOf(sentence) / story.sentences[sentence].wordCount),
      );
    },
  };
};
