// Levenshtein distance by Myers's bit vectors (1999), 32 rows of the table at a time. The libraries index both strings
// on every call. Here one of them meets thousands of others, so it is indexed once.

const WORD = 32;
/** Edit distance is quadratic, so only this much of a text counts. */
export const LONGEST_COMPARED = 1000;

function countBits(bits: number): number {
  const inTwos = bits - ((bits >>> 1) & 0x55555555);
  const inFours = (inTwos & 0x33333333) + ((inTwos >>> 2) & 0x33333333);
  return Math.imul((inFours + (inFours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * `steps` runs along the row above a block: 1 where the distance rises from the column before, and 2 where it falls.
 * This moves them down past the block, and returns what its rows add to the distance in the last column.
 */
function crossBlock(
  matches: Int32Array,
  rowCount: number,
  characters: Uint16Array,
  steps: Uint8Array,
  columnCount: number,
): number {
  // Myers's names: p and m mark the rows where the distance rises and falls, v going down and h going across.
  let pv = -1;
  let mv = 0;
  for (let column = 0; column < columnCount; column++) {
    const eq = matches[characters[column]];
    const step = steps[column];
    const falls = step >> 1;
    const xv = eq | mv;
    const xh = ((((eq | falls) & pv) + pv) ^ pv) | eq | falls;
    const ph = mv | ~(xh | pv);
    const mh = pv & xh;
    steps[column] = (ph >>> 31) | ((mh >>> 30) & 2);
    const shiftedPh = (ph << 1) | (step & 1);
    pv = (mh << 1) | falls | ~(xv | shiftedPh);
    mv = shiftedPh & xv;
  }
  return countBits(pv << (WORD - rowCount)) - countBits(mv << (WORD - rowCount));
}

/** Neither string may be longer than LONGEST_COMPARED. */
export function editDistanceFrom(pattern: string): (text: string) => number {
  // A character's number is the first row that has it, counted from 1. In each block, a bit marks each row that has it.
  const numbers = new Uint16Array(2 ** 16);
  const blocks = Array.from(
    { length: Math.ceil(pattern.length / WORD) },
    () => new Int32Array(pattern.length + 1),
  );
  for (let row = 0; row < pattern.length; row++) {
    const character = (numbers[pattern.charCodeAt(row)] ||= row + 1);
    blocks[Math.floor(row / WORD)][character] |= 1 << (row % WORD);
  }

  const characters = new Uint16Array(LONGEST_COMPARED);
  const steps = new Uint8Array(LONGEST_COMPARED);
  return (text) => {
    const { length } = text;
    for (let column = 0; column < length; column++) {
      characters[column] = numbers[text.charCodeAt(column)];
      steps[column] = 1;
    }
    let distance = length;
    for (let block = 0; block < blocks.length; block++) {
      const rowCount = Math.min(WORD, pattern.length - block * WORD);
      distance += crossBlock(blocks[block], rowCount, characters, steps, length);
    }
    return distance;
  };
}
