import { expect, test } from 'vitest';
import { createGate } from './gate.ts';

test('work takes only the steps that it is allowed, and goes on when allowed more', async () => {
  const gate = createGate();
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  let steps = 0;
  gate.allow(0);
  const work = (async () => {
    for (; steps < 5; steps++) {
      await gate.pass();
      gate.countStep();
    }
  })();

  for (const [allowed, taken] of [
    [0, 0],
    [1, 1],
    [0, 1],
    [2, 3],
  ]) {
    gate.allow(allowed);
    await settle();
    expect(steps).toBe(taken);
  }
  gate.allow(Infinity);
  await work;
  expect(steps).toBe(5);
});
