// News moves on: a figure is revised, the missing are found. This finds the sentences that a later report overtook.

import { figuresBySentence, type Figure } from '../matching/figures.ts';
import { articleOf, MOST_GROWTH, rivalsOf } from '../matching/rivals.ts';
import type { Story } from '../model/story.ts';
import { countShared } from '../text/counts.ts';
import { rulesFor } from '../text/languages/index.ts';
import { perPart, perStory } from '../text/per-story.ts';
import { offTopicArticles, onTopicTopOf, termsOf } from './articles.ts';
import { articleTimes, isEarlier } from './time.ts';

const FEWEST_SHARED_TERMS = 3;

/** The dead and the injured are only ever counted upward, unless a later report says otherwise. */
function rises({ isToll, unit }: Figure): boolean {
  return isToll && unit !== 'missing';
}

function canOvertake(story: Story, article: number, old: Figure): boolean {
  const [time, oldTime] = [articleTimes(story)[article], articleTimes(story)[articleOf(story, old)]];
  return (
    !offTopicArticles(story)[article] && (rises(old) ? !isEarlier(time, oldTime) : isEarlier(oldTime, time))
  );
}

function overtakes(story: Story, rival: Figure, old: Figure): boolean {
  if (!canOvertake(story, articleOf(story, rival), old)) return false;
  if (!rises(old)) return true;
  const [time, oldTime] = [rival, old].map((figure) => articleTimes(story)[articleOf(story, figure)]);
  if (isEarlier(oldTime, time)) return rival.value > old.value / MOST_GROWTH;
  return rival.value > old.value && rival.value <= old.value * MOST_GROWTH;
}

function isOvertaken(story: Story, figure: Figure): boolean {
  for (const rival of rivalsOf(story, figure, (article) => canOvertake(story, article, figure)))
    if (overtakes(story, rival, figure)) return true;
  return false;
}

/** For each article, the states that its lead reports and that another article's lead says have ended. */
const endedStates = perStory((story): RegExp[][] => {
  const times = articleTimes(story);
  const leads = story.articles.map((_, article) => {
    const top = onTopicTopOf(story, article);
    return {
      text: top.length > 0 ? story.sentences[top[0]].text : '',
      terms: new Set(termsOf(story, top)),
      time: times[article],
    };
  });
  const outcomes = (rulesFor(story.language).news?.outcomes ?? []).map(([open, closed]) => ({
    open,
    closed,
    endings: leads.filter(({ text }) => closed.test(text)),
  }));
  return leads.map(({ text, terms, time }) =>
    outcomes
      .filter(({ open, closed }) => open.test(text) && !closed.test(text))
      .filter(({ endings }) =>
        endings.some(
          (ending) =>
            !isEarlier(ending.time, time) && countShared(terms, ending.terms) >= FEWEST_SHARED_TERMS,
        ),
      )
      .map(({ open }) => open),
  );
});

export const isSuperseded = perPart((story, sentence: number): boolean => {
  const { article, text } = story.sentences[sentence];
  const ended = endedStates(story)[article];
  // Whatever such an article gives as still so was written before the ending.
  const isStale = ended.some((open) => open.test(text) || rulesFor(story.language).news?.ongoing.test(text));
  return isStale || figuresBySentence(story)[sentence].some((figure) => isOvertaken(story, figure));
});

/** Whether the sentence gives the toll or the outcome that puts another article's out of date. */
export const isUpdate = perPart((story, sentence: number): boolean => {
  const { text } = story.sentences[sentence];
  return (
    (rulesFor(story.language).news?.outcomes ?? []).some(
      ([open, closed]) => closed.test(text) && endedStates(story).some((ended) => ended.includes(open)),
    ) ||
    figuresBySentence(story)[sentence].some(
      (figure) =>
        figure.isToll && Array.from(rivalsOf(story, figure)).some((rival) => overtakes(story, figure, rival)),
    )
  );
});
