// Copeland's rule: every pair meets head to head. A win earns 1 point, and a draw a half.

import { contest } from './head-to-head.ts';
import type { FusionRule } from './rule.ts';

export const copeland = {
  mostItems: 100,
  points(rankings) {
    const points = new Float64Array(rankings[0].ranks.length);
    for (let item = 0; item < points.length; item++) {
      for (let rival = 0; rival < item; rival++) {
        const outcome = contest(rankings, item, rival);
        points[item] += (1 + outcome) / 2;
        points[rival] += (1 - outcome) / 2;
      }
    }
    return points;
  },
} satisfies FusionRule;
