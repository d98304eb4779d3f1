import type { Budget, VoteSettings } from '../../engine/model/method.ts';
import type { MethodName } from '../../engine/selection/methods.ts';
import type { StorySettings } from '../../formats/story-file.ts';
import { change, useStory } from './story.ts';

export function useSettings<Value>(pick: (settings: StorySettings) => Value): Value {
  return useStory(({ settings }) => pick(settings));
}

export function changeSettings(label: string, fields: Partial<StorySettings>): void {
  // A new focus, method or vote is a wish for other sentences. A new length only cuts or adds.
  const startsAfresh = 'focus' in fields || 'method' in fields || 'vote' in fields;
  change(
    label,
    ({ settings, marks }) => ({
      settings: { ...settings, ...fields },
      marks: startsAfresh ? { ...marks, kept: [] } : marks,
    }),
    true,
  );
}

export function setUnit(unit: Budget['unit']): void {
  changeSettings('Changed the length', { unit });
}

export function setAmount(amount: number): void {
  const { unit, amounts } = useStory.getState().settings;
  changeSettings('Changed the length', { amounts: { ...amounts, [unit]: amount } });
}

export function setFocus(focus: string): void {
  changeSettings('Changed the focus', { focus });
}

export function setMethod(method: MethodName): void {
  changeSettings(`Chose the method ${method}`, { method, vote: {} });
}

export function setVote(label: string, vote: VoteSettings): void {
  changeSettings(label, { vote });
}

export function setReference(reference: string): void {
  change('Changed the reference', () => ({ reference }), true);
}

export function setWithAttributions(withAttributions: boolean): void {
  changeSettings(`Turned attributions ${withAttributions ? 'on' : 'off'}`, { withAttributions });
}
