// What the readers and the writer of ballots must agree on.

import { InputError } from '../../engine/model/work.ts';
import type { Entry } from './ballot.ts';

const LARGEST_NUMBER = 1e9;

export const NUMBER = String.raw`[-+]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[-+]?\d{1,3})?`;
export const BARE_NUMBER = new RegExp(`^${NUMBER}$`, 'i');
/** "Ben x2", "Ben (2)", "2x" or "2 voters". */
const WEIGHT_FORMS = [
  new RegExp(String.raw`^(?<name>.*?)(?:(?:^| )x| ?[×*]) ?(?<weight>${NUMBER})$`, 'i'),
  new RegExp(String.raw`^(?<name>.*?) ?\((?<weight>${NUMBER})\)$`),
  new RegExp(String.raw`^(?<name>)(?<weight>${NUMBER}) ?(?:[x×*]|vote(?:r?s|r)?)$`, 'i'),
];

export interface Line {
  /** Such as "Line 3", to open a message. */
  readonly subject: string;
  readonly label: string;
  readonly isScored: boolean;
  readonly entries: readonly Entry[];
}

export function refuse(message: string): never {
  throw new InputError(message);
}

export function numberIn(text: string, subject: string): number {
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(text))
    refuse(`${subject}: ${text} could be a thousand or a decimal. Write it without the comma.`);
  const value = Number(text.replace(',', '.'));
  return Math.abs(value) <= LARGEST_NUMBER ? value : refuse(`${subject}: ${text} is too large.`);
}

/** The name and the weight in a voter's label, if it states a weight. */
export function statedIn(label: string): Record<string, string> | undefined {
  return WEIGHT_FORMS.map((form) => form.exec(label)?.groups).find(Boolean);
}
