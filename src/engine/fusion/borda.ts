// Borda count (Bravo-Marquez and Manriquez 2012, section 5): rank r earns c − (r − 1) points. Here c is the
// number of items, which changes no order. Items that a ballot leaves out share the points that remain.

import { summing } from './rule.ts';

export const borda = summing(({ ranks }) => new Float64Array(ranks).map((rank) => ranks.length - (rank - 1)));
