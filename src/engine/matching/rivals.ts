// Figures that other articles give for the same fact. Figures of an earlier event, or of another thing, are no rivals.

import type { Story } from '../model/story.ts';
import { grouped } from '../text/grouped.ts';
import { perPart, perStory } from '../text/per-story.ts';
import { figuresBySentence, type Figure } from './figures.ts';
import { isOfThisEvent, isSameFact, isSameToll } from './same-fact.ts';

/** A report gives its own toll within this many sentences. */
const TOLL_PLACES = 3;
/** "About 300" and "more than 300" both cover 310. */
const HEDGE_SHARE = 0.15;
/** A toll that is many times another is more likely a toll of something else. */
export const MOST_GROWTH = 3;

export function articleOf(story: Story, { sentence }: Figure): number {
  return story.sentences[sentence].article;
}

const allFigures = perStory((story) => figuresBySentence(story).flat());

const figuresByUnit = perStory((story) =>
  grouped(
    allFigures(story).filter(({ unit }) => unit !== ''),
    ({ unit }) => unit,
  ),
);

const figuresByArticle = perPart((story, unit: string) =>
  grouped(figuresByUnit(story).get(unit) ?? [], (figure) => articleOf(story, figure)),
);

/** Each article's own count of the dead, the injured and the missing. */
const mainTolls = perStory((story): readonly Figure[] => {
  const first = new Map<string, Figure>();
  for (const figure of allFigures(story)) {
    const { article, position } = story.sentences[figure.sentence];
    if (!figure.isToll || position >= TOLL_PLACES || !isOfThisEvent(story, figure)) continue;
    const key = `${article} ${figure.unit}`;
    if (!first.has(key)) first.set(key, figure);
  }
  return [...first.values()];
});

function covers({ value, hedge, isToll }: Figure, other: Figure): boolean {
  if (hedge === 'rough') return Math.abs(other.value - value) <= HEDGE_SHARE * value;
  // A toll of "at least 22" is a count, while "more than 30" is a round figure.
  const isRound = !isToll || value % 10 === 0;
  return hedge === 'floor' && isRound && other.value >= value && other.value <= value * (1 + HEDGE_SHARE);
}

export function agree(a: Figure, b: Figure): boolean {
  return a.value === b.value || covers(a, b) || covers(b, a);
}

/** Whether a figure agrees with any of these. Only a hedge makes unequal values agree, so the rest is a look-up. */
export function agreesWithAny(figures: readonly Figure[]): (other: Figure) => boolean {
  const values = new Set(figures.map(({ value }) => value));
  const hedged = figures.filter(({ hedge }) => hedge);
  return (other) =>
    values.has(other.value) || (other.hedge ? figures : hedged).some((one) => agree(one, other));
}

const givenBy = perPart(
  (story, unit: string) =>
    new Map(
      Array.from(figuresByArticle(story, unit), ([article, figures]) => [article, agreesWithAny(figures)]),
    ),
);

/** One at a time and only from the articles wanted, since a table of results has thousands of figures of one unit. */
export function* rivalsOf(
  story: Story,
  figure: Figure,
  isWanted: (article: number) => boolean = () => true,
): Generator<Figure> {
  if (!isOfThisEvent(story, figure)) return;
  const article = articleOf(story, figure);
  const tolls = mainTolls(story).filter(({ unit }) => unit === figure.unit);
  const own = tolls.find((toll) => articleOf(story, toll) === article && toll.value === figure.value);
  if (own) {
    const others = tolls.filter((toll) => toll !== own && isWanted(articleOf(story, toll)));
    yield* others.filter((toll) => !agree(figure, toll) && isSameToll(story, own, toll));
    return;
  }

  const gives = (one: number, wanted: Figure): boolean =>
    givenBy(story, figure.unit).get(one)?.(wanted) ?? false;
  for (const [otherArticle, others] of figuresByArticle(story, figure.unit)) {
    if (!isWanted(otherArticle) || gives(otherArticle, figure)) continue;
    for (const other of others) {
      // An article that gives both figures shows that they count different things.
      if (!gives(article, other) && isSameFact(story, figure, other)) yield other;
    }
  }
}
