import { expect, test, vi } from 'vitest';
import { storyOf } from '../../testing/stories.ts';
import { termCounts } from './counts.ts';
import { perSentence, prepare } from './per-story.ts';
import { buildStory } from './story.ts';

test('each sentence is ranked or skipped, and positions count only the ranked', async () => {
  const story = await storyOf(['Pier shut\nA storm hit. The pier shut.', 'Boats sank.']);
  expect(story.skipped).toEqual([{ article: 0, start: 0, end: 9, skipped: 'headline' }]);
  expect(story.sentences).toMatchObject([
    { article: 0, start: 10, end: 22, position: 0, text: 'A storm hit.', wordCount: 3 },
    { article: 0, start: 23, end: 37, position: 1, text: 'The pier shut.', wordCount: 3 },
    { article: 1, start: 0, end: 11, position: 0, text: 'Boats sank.', wordCount: 2 },
  ]);
});

test('a stem is not taken for the stop word that it looks like', async () => {
  const { terms } = await storyOf(['Will willing.']);
  expect(terms).toEqual([
    { text: 'will', isStop: true },
    { text: 'will', isStop: false },
  ]);
});

test('terms are counted in the story, in sentences and in articles', async () => {
  const story = await storyOf(['Boats hit boats. Boats sank.', 'Boat burned.', '']);
  const { inStory, inSentences, inArticles, articleCount } = termCounts(story);
  expect(story.terms[0].text).toBe('boat');
  expect([inStory[0], inSentences[0], inArticles[0], articleCount]).toEqual([4, 3, 2, 2]);
});

test('a story is in the language of most of its text', async () => {
  const texts = [
    'The town was flooded.',
    'El río inundó el casco antiguo el domingo y la alcaldesa cerró dos escuelas.',
  ];
  const story = await buildStory(texts.map((text) => ({ id: text, title: '', text })));
  expect(story.language).toBe('es');
});

test('a cancelled preparation is taken up where it stopped', async () => {
  const story = await storyOf(['Fire hit. '.repeat(450)]);
  const compute = vi.fn((_, sentence) => sentence);
  const numbers = perSentence(compute);
  const cancelling = async () => {
    if (compute.mock.calls.length > 0) throw new Error('cancelled');
  };
  await expect(prepare(story, cancelling, [numbers])).rejects.toThrow('cancelled');
  expect(compute).toHaveBeenCalledTimes(200);
  expect(numbers(story)).toEqual([...story.sentences.keys()]);
  expect(compute).toHaveBeenCalledTimes(450);
});
