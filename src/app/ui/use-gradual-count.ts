import { useEffect, useState } from 'react';

/** How many of a list's rows to draw. It grows by a step at a time, since hundreds at once would hold up the page. */
export function useGradualCount(total: number, step: number): number {
  const [count, setCount] = useState(step);
  // It settles a step ahead, so that a few more rows appear at once.
  const next = Math.min(count, total) + step;
  useEffect(() => {
    const timer = setTimeout(() => setCount(next));
    return () => clearTimeout(timer);
  }, [next]);
  return count;
}
