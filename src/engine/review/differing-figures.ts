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

function namesOf(story: Story, sentence: number): string[] {
  return namesBySentence(story)[sentence].flatMap(({ words }) => words);
}

/** The places and things for which the figure's own article has another figure, apart from those of its sentence and lead. */
const otherPlaces = perPart((story, figure: Figure): ReadonlySet<string> => {
  const body = sentencesByArticle(story)[articleOf(story, figure)];
  const figures = figuresBySentence(story);
  const own = [figure.sentence, body[0]].flatMap((sentence) => namesOf(story, sentence));
  const names = body
    .filter((sentence) =>
      figures[sentence].some((other) => other.unit === figure.unit && !agree(other, figure)),
    )
    .flatMap((sentence) => namesOf(story, sentence));
  return new Set(names.filter((word) => !own.includes(word)));
});

function isOfAnotherPlace(story: Story, figure: Figure, rival: Figure): boolean {
  return namesOf(story, rival.sentence).some((word) => otherPlaces(story, figure).has(word));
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
    const isRival = (rival: Figure): boolean => {
      const { oddity, duplicateOf } = articles[articleOf(story, rival)];
      return (
        !oddity &&
        duplicateOf === undefined &&
        casualtyKind(story, figure) === casualtyKind(story, rival) &&
        !isOfAnotherTime(story, figure, rival) &&
        !isOfAnotherPlace(story, figure, rival) &&
        !isOfAnotherPlace(story, rival, figure)
      );
    };
    const evidence = [...grouped(candidates, (rival) => articleOf(story, rival)).values()]
      .flatMap((ofArticle) => ofArticle.find(isRival) ?? [])
      .map((rival) => excerptOf(story, rival.sentence, rival));
    return evidence.length > 0
      ? [{ kind: 'figures', subject: excerptOf(story, sentence, figure), evidence }]
      : [];
  }),
);
