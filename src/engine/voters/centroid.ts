// The cosine between the story and the summary with the sentence added. Once the summary has a topic's words,
// more of them turn it away from the story, so this voter looks for what is central and still missing.

import { ratio } from '../features/columns.ts';
import { contentTerms, termCounts } from '../text/counts.ts';
import { scoreEach, type VoterFactory } from './voter.ts';

export const centroid: VoterFactory = ({ story }) => {
  const { inSentences } = termCounts(story);
  const whole = new Float64Array(inSentences).map((count, term) => (story.terms[term].isStop ? 0 : count));
  const wholeLength = Math.sqrt(whole.reduce((sum, weight) => sum + weight ** 2, 0));

  return {
    score(chosen, candidates) {
      const summary = new Map<number, number>();
      for (const term of chosen.flatMap((sentence) => contentTerms(story)[sentence]))
        summary.set(term, (summary.get(term) ?? 0) + 1);
      const product = [...summary].reduce((sum, [term, count]) => sum + count * whole[term], 0);
      const squares = [...summary.values()].reduce((sum, count) => sum + count ** 2, 0);

      const cosineWith = (sentence: number): number => {
        const terms = contentTerms(story)[sentence];
        const addedProduct = terms.reduce((sum, term) => sum + whole[term], 0);
        // (n + 1)² − n² for each term.
        const addedSquares = terms.reduce((sum, term) => sum + 2 * (summary.get(term) ?? 0) + 1, 0);
        return ratio(product + addedProduct, Math.sqrt(squares + addedSquares) * wholeLength);
      };
      return Promise.resolve(scoreEach(candidates, cosineWith));
    },
  };
};
