// A claim that no other source reports. Other words for it cannot be seen, so any doubt keeps this quiet.

import { centralArticles, sentencesByArticle } from '../editing/articles.ts';
import { faultOf } from '../editing/faults.ts';
import { repeats } from '../matching/repeats.ts';
import type { ArticleReview } from '../model/review.ts';
import type { Story } from '../model/story.ts';
import { hasTerm, termCounts } from '../text/counts.ts';
import { perPart } from '../text/per-story.ts';
import { figureChecks } from './differing-figures.ts';
import { claimTerms, shareIn } from './overlap.ts';
import { supportOf } from './support.ts';

const FEWEST_TERMS_OF_A_CLAIM = 4;
/** Another source may spread the claim over neighbouring sentences, or over its whole text. */
const PASSAGE_LENGTH = 2;
const MOST_IN_A_PASSAGE = 0.25;
const MOST_IN_AN_ARTICLE = 0.45;
const RARE_NAME_SHARE = 0.1;

/** Whether the other sentence says anything like it of somebody whom the story seldom names. */
function hasSameRareName(story: Story, sentence: number, other: number): boolean {
  const { inSentences } = termCounts(story);
  const shared = claimTerms(story, sentence).filter(({ term }) => hasTerm(story, other, term));
  return (
    shared.some(({ isName }) => !isName) &&
    shared.some(({ term, isName }) => isName && inSentences[term] <= RARE_NAME_SHARE * story.sentences.length)
  );
}

/** As written, so that "808m" meets "808 million". Years and single digits are shared by chance. */
function numbersIn({ sentences }: Story, sentence: number): string[] {
  const numbers = sentences[sentence].text.match(/\d[\d,.]*\d/g) ?? [];
  return numbers.filter((number) => !/^(?:19|20)\d\d$/.test(number));
}

function mayReport(story: Story, sentence: number, body: readonly number[]): boolean {
  if (repeats(story, sentence, body[0])) return true;
  const numbers = numbersIn(story, sentence);
  if (
    numbers.length > 0 &&
    body.some((other) => numbersIn(story, other).some((number) => numbers.includes(number)))
  )
    return true;
  if (body.some((other) => hasSameRareName(story, sentence, other))) return true;
  const share = shareIn(story, sentence, body);
  if (share > MOST_IN_AN_ARTICLE) return true;
  return (
    share > MOST_IN_A_PASSAGE &&
    body.some(
      (_, first) => shareIn(story, sentence, body.slice(first, first + PASSAGE_LENGTH)) > MOST_IN_A_PASSAGE,
    )
  );
}

export const hasOneSource = perPart(
  (story: Story, sentence: number, articles: readonly ArticleReview[]): boolean => {
    const { article: own, position } = story.sentences[sentence];
    const { others, copies, differing } = supportOf(story, sentence, articles);
    if (others.length > 0 || differing.length > 0 || articles[own].oddity) return false;
    // The articles' leads tell one event, sometimes with hardly a word in common.
    if (position === 0 && centralArticles(story)[own]) return false;
    if (faultOf(story, sentence) || figureChecks(story, sentence, articles).length > 0) return false;
    if (claimTerms(story, sentence).filter(({ isName }) => !isName).length < FEWEST_TERMS_OF_A_CLAIM)
      return false;
    if (articles.some(({ oddity }) => oddity === 'other-language')) return false;
    const copied = new Set(
      [own, ...copies.map(({ article }) => article)].map((index) => articles[index].source),
    );
    const bodies = sentencesByArticle(story).filter(
      (body, article) =>
        body.length > 0 && !articles[article].oddity && !copied.has(articles[article].source),
    );
    return bodies.length > 0 && !bodies.some((body) => mayReport(story, sentence, body));
  },
);
