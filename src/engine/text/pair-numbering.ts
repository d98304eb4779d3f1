/**
 * Numbers pairs of integers from 0, in the order that they are first seen, so that what is known of them fits in typed
 * arrays. It is a hash table with linear probing: a Map is several times as slow and as large on millions of pairs.
 */
export function createPairNumbering(mostPairs: number): (first: number, second: number) => number {
  const bits = 1 + Math.ceil(Math.log2(mostPairs + 1));
  /** A pair's number plus 1, or 0 where the slot is free. At least half stay free. */
  const slots = new Int32Array(2 ** bits);
  const pairs = new Int32Array(2 * mostPairs);
  let count = 0;

  return (first, second) => {
    let slot = Math.imul(Math.imul(first, 0x85ebca6b) ^ second, 0x9e3779b1) >>> (32 - bits);
    for (; slots[slot] > 0; slot = (slot + 1) & (slots.length - 1)) {
      const number = slots[slot] - 1;
      if (pairs[2 * number] === first && pairs[2 * number + 1] === second) return number;
    }
    pairs[2 * count] = first;
    pairs[2 * count + 1] = second;
    slots[slot] = ++count;
    return count - 1;
  };
}
