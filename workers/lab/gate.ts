export interface Gate {
  /** Lets this many more steps through: 0 pauses, and Infinity runs on. */
  allow(steps: number): void;
  countStep(): void;
  /** Waits while no step is allowed. */
  pass(): Promise<void>;
}

export function createGate(): Gate {
  let allowed = Infinity;
  let wake: (() => void) | undefined;
  return {
    allow(steps) {
      allowed = steps;
      wake?.();
    },
    countStep() {
      allowed--;
    },
    async pass() {
      while (allowed <= 0) await new Promise<void>((resolve) => (wake = resolve));
    },
  };
}
