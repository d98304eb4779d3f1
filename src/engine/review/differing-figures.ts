// The figures of a sentence that other articles give differently.

import { sentencesByArticle } from '../editing/articles.ts';
import { namesBySentence } from '../editing/names.ts';
import { articleTimes } from '../editing/time.ts';
import { figuresBySentence, type Figure } from '../matching/figures.ts';
import { agree, articleOf, MOST_GROWTH, rivalsOf } from '../matching/rivals.ts';
import { isOfThisEvent } from '../matching/same-fact.ts';
import type { ArticleReview, Check } from '../model/review.ts';
import type { Story } from '../model/story.ts';
import { everyMatch } from '../text/every-match.ts';
import { grouped } from '../text/grouped.ts';
import { rulesFor } from '../text/languages/index.ts';
import { perPart } from '../text/per-story.ts';
import { excerptOf, rankedIndex } from './excerpts.ts';
import { supportOf } from './support.ts';

/** Articles further apart than this report different events, or the same one at another stage. */
const MOST_DAYS_APART = 14;
const CASUALTY_REACH = 30;
const MOST_ADDED_TO_A_FEW = 10;

function yearsIn(text: string): string {
  return text.match(/(?<!\d)(?:19|20)\d\d(?!\d)/g)?.join() ?? '';
}

/** This needs no words, so it also serves the languages that have no rule for looking back. */
function isOfAnotherTime(story: Story, figure: Figure, rival: Figure): boolean {
  const [day, otherDay] = [figure, rival].map((one) => articleTimes(story)[articleOf(story, one)].day);
  if (day !== undefined && otherDay !== undefined && Math.abs(day - otherDay) > MOST_DAYS_APART) return true;
  const [years, otherYears] = [figure, rival].map(({ sentence, start }) =>
    yearsIn(story.sentences[sentence].text.slice(0, rulesFor(story.language).news ? start : undefined)),
  );
  return years !== otherYears;
}

/** Whether the figure's own article has another figure for a place or a thing that only the rival's sentence names. */
function isOfAnotherPlace(story: Story, figure: Figure, rival: Figure): boolean {
  const namesOf = (sentence: number): string[] =>
    namesBySentence(story)[sentence].flatMap(({ words }) => words);
  const own = [figure.sentence, sentencesByArticle(story)[articleOf(story, figure)][0]].flatMap(namesOf);
  const telling = namesOf(rival.sentence).filter((word) => !own.includes(word));
  return sentencesByArticle(story)[articleOf(story, figure)].some(
    (sentence) =>
      figuresBySentence(story)[sentence].some(
        (other) => other.unit === rival.unit && !agree(other, figure),
      ) && namesOf(sentence).some((word) => telling.includes(word)),
  );
}

/** Which kind of casualty the word nearest to a figure names, if any does. */
function casualtyKind({ language, sentences }: Story, { sentence, start, end }: Figure): number {
  const { text } = sentences[sentence];
  const distances = (rulesFor(language).casualties ?? []).map((pattern) =>
    Math.min(
      ...everyMatch(text, pattern).map(({ 0: word, index }) =>
        Math.max(index - end, start - index - word.length),
      ),
    ),
  );
  return distances.indexOf(Math.min(CASUALTY_REACH, ...distances));
}

function isFarApart({ value, isToll }: Figure, rival: Figure): boolean {
  const [low, high] = [Math.min(value, rival.value), Math.max(value, rival.value)];
  return isToll && high > Math.max(MOST_GROWTH * low, low + MOST_ADDED_TO_A_FEW);
}

/** A toll may stand far down its article, or look back to a year that both sentences name. */
function retoldTolls(story: Story, figure: Figure, other: number): Figure[] {
  const [years, otherYears] = [figure.sentence, other].map((index) => yearsIn(story.sentences[index].text));
  const tolls = figuresBySentence(story)[other].filter(({ unit }) => figure.isToll && unit === figure.unit);
  if (years !== otherYears || tolls.some((toll) => agree(figure, toll))) return [];
  return tolls.filter((toll) =>
    [figure, toll].every((one) => isOfThisEvent(story, one) || (years !== '' && one.hedge !== 'part')),
  );
}

export const figureChecks = perPart((story, sentence: number, articles: readonly ArticleReview[]): Check[] =>
  figuresBySentence(story)[sentence].flatMap((figure): Check[] => {
    if (articles[articleOf(story, figure)].oddity) return [];
    const retold = supportOf(story, sentence, articles).differing.flatMap(
      (other) => rankedIndex(story, other) ?? [],
    );
    const candidates = [
      ...Array.from(rivalsOf(story, figure)).filter(
        (rival) => retold.includes(rival.sentence) || !isFarApart(figure, rival),
      ),
      ...retold.flatMap((other) => retoldTolls(story, figure, other)),
    ];
    const rivals = candidates.filter((rival) => {
      const { oddity, duplicateOf } = articles[articleOf(story, rival)];
      return (
        !oddity &&
        duplicateOf === undefined &&
        casualtyKind(story, figure) === casualtyKind(story, rival) &&
        !isOfAnotherTime(story, figure, rival) &&
        !isOfAnotherPlace(story, figure, rival) &&
        !isOfAnotherPlace(story, rival, figure)
      );
    });
    const evidence = Array.from(grouped(rivals, (rival) => articleOf(story, rival)).values(), ([rival]) =>
      excerptOf(story, rival.sentence, rival),
    );
    return evidence.length > 0
      ? [{ kind: 'figures', subject: excerptOf(story, sentence, figure), evidence }]
      : [];
  }),
);
