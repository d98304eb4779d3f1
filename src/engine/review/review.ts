// What an editor should know of a summary's sources before it runs. Nothing here says that a claim is true.

import { namesBySentence } from '../editing/names.ts';
import { figuresBySentence } from '../matching/figures.ts';
import type { ArticleReview, Review, Support } from '../model/review.ts';
import type { Sentence, Story } from '../model/story.ts';
import { uninterrupted, type Checkpoint } from '../model/work.ts';
import { perPart, prepare } from '../text/per-story.ts';
import { quotations } from '../text/quotations.ts';
import { articleReviews } from './articles.ts';
import { checksOf, sentenceChecks } from './checks.ts';
import { isReviewable, rankedIndex } from './excerpts.ts';
import { supportOf } from './support.ts';

const NO_SUPPORT: Support = { others: [], copies: [], differing: [] };

/** Another toll is another version of the sentence, even if it has few words in common with it. */
const supportWithFigures = perPart((story, sentence: number, articles: readonly ArticleReview[]): Support => {
  const { others, copies, differing } = supportOf(story, sentence, articles);
  const listed = new Set([...others.flat(), ...copies, ...differing].map(({ article }) => article));
  const versions = [...differing];
  for (const { article, start, end } of sentenceChecks(story, sentence, articles).flatMap(
    ({ evidence }) => evidence,
  )) {
    if (!listed.has(article)) versions.push({ article, start, end });
    listed.add(article);
  }
  return { others, copies, differing: versions.sort((a, b) => a.article - b.article) };
});

/** A sentence of the summary that the story does not rank has no support and no checks. */
export async function reviewSummary(
  story: Story,
  summary: readonly Sentence[],
  checkpoint: Checkpoint = uninterrupted,
): Promise<Review> {
  await prepare(story, checkpoint, [quotations, figuresBySentence, namesBySentence]);
  const articles = await articleReviews(story, checkpoint);
  const ranked = summary
    .map((sentence) => rankedIndex(story, sentence))
    .map((index) => (index !== undefined && isReviewable(story, index) ? index : undefined));
  const support: Support[] = [];
  for (const [done, sentence] of ranked.entries()) {
    await checkpoint({ stage: 'Comparing the sources', done, total: ranked.length });
    support.push(sentence === undefined ? NO_SUPPORT : supportWithFigures(story, sentence, articles));
  }
  const chosen = ranked.filter((sentence) => sentence !== undefined);
  return { articles, support, checks: checksOf(story, articles, chosen) };
}
