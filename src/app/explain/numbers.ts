/** Three decimals keep Borda's points exact. Small scores keep four figures instead. */
export function rounded(value: number): number {
  // Adding 0 turns −0 into 0.
  return Number(Math.abs(value) >= 1 ? value.toFixed(3) : value.toPrecision(4)) + 0;
}

export function shown(value: number): string {
  return String(rounded(value)).replace('-', '−');
}

export function fixed(value: number, decimals: number): string {
  return (Number(value.toFixed(decimals)) + 0).toFixed(decimals).replace('-', '−');
}

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

export function ordinal(place: number): string {
  return `${place.toLocaleString('en')}${SUFFIXES[ordinals.select(place)] ?? 'th'}`;
}

export function listed(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(words);
}
