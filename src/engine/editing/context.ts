// What a sentence needs beside it to be understood: the rest of its quotation, its speaker, the sentence that its
// pronoun or its "But" answers, and the full name of a person.

import type { Story } from '../model/story.ts';
import { everyMatch } from '../text/every-match.ts';
import { rulesFor } from '../text/languages/index.ts';
import { withoutDateline } from '../text/lines.ts';
import { continuesParagraph, QUOTATION, quotations } from '../text/quotations.ts';
import { LETTERS, tokenize } from '../text/words.ts';
import { bareSurnames, introduces, namesBySentence, namesIn } from './names.ts';

/** A longer passage would crowd out better sentences. */
const MOST_SENTENCES = 3;

function outsideOf(story: Story, from: number, to: number): string {
  const text = quotations(story)
    .slice(from, to + 1)
    .map(({ outside }) => outside)
    .join(' ');
  return story.sentences[from].position === 0 ? withoutDateline(text) : text;
}

/** Whether a "he" or "her" has nobody in the text to stand for. */
function hasLoosePronoun(text: string, language: string): boolean {
  const { people } = rulesFor(language);
  if (!people) return false;
  const hasPerson = (part: string): boolean =>
    namesIn(part, language).some(
      ({ start, words }) => start > 0 || words.length > 1 || !/(?:ing|ed|ly)$/.test(words[0]),
    ) || tokenize(part).some((word) => people.nouns.test(word));
  return everyMatch(text, LETTERS).some(({ 0: word, index }) => {
    const lower = word.toLowerCase();
    if (people.subjectPronouns.has(lower)) return !hasSubjectBefore(text.slice(0, index), hasPerson);
    return (
      people.otherPronouns.has(lower) &&
      !hasPerson(text.slice(0, index)) &&
      !hasPerson(text.slice(index + word.length))
    );
  });
}

/** In "Speaking in Alder, he said", the name is in an opening phrase, and is not the subject. */
function hasSubjectBefore(before: string, hasPerson: (part: string) => boolean): boolean {
  const isOpeningPhrase = /^(?:\p{L}+ing|In|On|At|After|Before|During|From|With|For)\b[^,]*,? $/u.test(
    before,
  );
  return !isOpeningPhrase && hasPerson(before);
}

function leansBack(story: Story, from: number, to: number): boolean {
  if (quotations(story)[from].startsInside) return true;
  const text = outsideOf(story, from, to);
  // Nothing but quotation, so the speaker was named before.
  if (!/\p{L}/u.test(text)) return text.includes(QUOTATION);
  const { leaning } = rulesFor(story.language);
  const afterQuotation = text.replace(/^[^\p{L}\p{N}]*(?:\p{Ll}+ (?=\p{Ll}))??/u, '');
  return (leaning?.test(afterQuotation) ?? false) || hasLoosePronoun(afterQuotation, story.language);
}

/** Whether a sentence that is all quotation follows one that could say whose it is. */
function hasSpeakerBefore(story: Story, sentence: number): boolean {
  const { people } = rulesFor(story.language);
  if (!people || /\p{L}/u.test(quotations(story)[sentence].outside)) return true;
  const { outside, share } = quotations(story)[sentence - 1];
  return (
    share > 0 ||
    people.speech.test(outside) ||
    namesBySentence(story)[sentence - 1].some(({ words }) => words.length > 1)
  );
}

/** The run of sentences around this one that stands alone. Where it reaches a chosen sentence, that is enough. */
function passageAround(story: Story, sentence: number, chosen: readonly number[]): number[] | undefined {
  let [from, to] = [sentence, sentence];
  while (to - from < MOST_SENTENCES) {
    if (quotations(story)[to].endsInside) {
      if (++to === story.sentences.length || !continuesParagraph(story, to)) return undefined;
      continue;
    }
    const leans = leansBack(story, from, to);
    if (leans && (story.sentences[from].position === 0 || !hasSpeakerBefore(story, from))) return undefined;
    if (!leans || chosen.includes(from - 1))
      return Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
    from--;
  }
  return undefined;
}

/** The other sentences that must come with this one, or undefined where no few would do. */
export function contextFor(story: Story, sentence: number, chosen: readonly number[]): number[] | undefined {
  const needed = passageAround(story, sentence, chosen);
  if (!needed) return undefined;
  // The list grows while it is walked, since an introduction may have needs of its own.
  for (const member of needed) {
    for (const { surname, introduction } of bareSurnames(story, member)) {
      if ([...chosen, ...needed].some((other) => introduces(story, other, surname))) continue;
      const passage = passageAround(story, introduction, chosen);
      if (!passage || needed.push(...passage.filter((other) => !needed.includes(other))) > MOST_SENTENCES)
        return undefined;
    }
  }
  return needed.filter((other) => other !== sentence && !chosen.includes(other));
}
