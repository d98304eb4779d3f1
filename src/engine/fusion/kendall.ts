// Kendall's τ-b: the pairs that two rankings put in the same order, less those in the opposite one, allowing for
// ties. Counted in n log n steps (after Knight 1966), since there is one τ for every two voters.

/** For each rank, doubled so that it is whole, how many items have it. */
function tieSizes(ranks: Float32Array): Int32Array {
  const sizes = new Int32Array(2 * ranks.length + 1);
  for (let item = 0; item < ranks.length; item++) sizes[2 * ranks[item]]++;
  return sizes;
}

/** How many pairs of items have different ranks. */
function untiedPairs(ranks: Float32Array): number {
  const sizes = tieSizes(ranks);
  let others = 0;
  for (let item = 0; item < ranks.length; item++) others += ranks.length - sizes[2 * ranks[item]];
  return others / 2;
}

/** The items, best first, by a counting sort. */
function inOrder(ranks: Float32Array): Int32Array {
  const ends = tieSizes(ranks);
  for (let doubled = 1; doubled < ends.length; doubled++) ends[doubled] += ends[doubled - 1];
  const order = new Int32Array(ranks.length);
  for (let item = 0; item < ranks.length; item++) order[--ends[2 * ranks[item]]] = item;
  return order;
}

/** A Fenwick tree, which counts the values up to a given one in log n steps. Values start at 1. */
function createCounter(largest: number): { add(value: number): void; upTo(value: number): number } {
  const tree = new Int32Array(largest + 1);
  return {
    add(value) {
      for (let node = value; node <= largest; node += node & -node) tree[node]++;
    },
    upTo(value) {
      let count = 0;
      for (let node = value; node > 0; node -= node & -node) count += tree[node];
      return count;
    },
  };
}

/** Takes ranks from 1, whole or halves. A ranking in which everything ties has no τ. */
export function kendallTauOfRanks(a: Float32Array, b: Float32Array): number | undefined {
  const pairs = Math.sqrt(untiedPairs(a) * untiedPairs(b));
  if (pairs === 0) return undefined;

  const byA = inOrder(a);
  // The ranks in b, doubled, of the items that a puts strictly above the current one.
  const above = createCounter(2 * b.length);
  let added = 0;
  let balance = 0;
  for (const item of byA) {
    while (a[byA[added]] < a[item]) above.add(2 * b[byA[added++]]);
    const concordant = above.upTo(2 * b[item] - 1);
    const discordant = added - above.upTo(2 * b[item]);
    balance += concordant - discordant;
  }
  return balance / pairs;
}
