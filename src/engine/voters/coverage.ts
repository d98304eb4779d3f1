// Learned coverage. A small network predicts how likely a reference is to contain each word and bigram of the
// story, and a sentence scores the weight of those that the summary lacks, per word.

import { gramFeatures } from '../features/gram-features.ts';
import { gramsBySentence } from '../features/story-grams.ts';
import { predictRows } from './batches.ts';
import { scoreEach, type VoterFactory } from './voter.ts';

/** There are far more likely words than likely bigrams, and they say less. */
const WORD_WEIGHT = 0.15;

export const coverage: VoterFactory = async ({ story, models, checkpoint }) => {
  const model = await models.network('coverage');
  const weights = await predictRows(model, await gramFeatures(story, model.features, checkpoint), checkpoint);
  for (let gram = 0; gram < weights.length; gram++)
    weights[gram] = Math.max(weights[gram], 0) * (gram < story.terms.length ? WORD_WEIGHT : 1);
  const bySentence = gramsBySentence(story);

  return {
    score(chosen, candidates) {
      const lacking = weights.slice();
      for (const sentence of chosen) for (const gram of bySentence[sentence]) lacking[gram] = 0;
      const gainOf = (sentence: number): number =>
        bySentence[sentence].reduce((sum, gram) => sum + lacking[gram], 0);
      return Promise.resolve(
        scoreEach(candidates, (sentence) => gainOf(sentence) / story.sentences[sentence].wordCount),
      );
    },
  };
};
