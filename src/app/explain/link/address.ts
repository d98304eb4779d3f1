import { useSettings } from '../../stores/settings.ts';
import { useSandbox } from '../sandbox/store.ts';
import { writeLink, type Link } from './link.ts';
import { usePlace } from './place.ts';

/** Gives the address of what is on the screen, or of that with some changes. */
export function useAddress(): (changes?: Partial<Link>) => string {
  const { part: current, lesson, isPresenting, example, step, versus, heat } = usePlace();
  const { method, vote, unit, amounts } = useSettings((settings) => settings);
  const { ballots, counting } = useSandbox();

  return (changes) => {
    const part = changes?.part ?? current;
    const held: Partial<Link> =
      part === 'lessons'
        ? { lesson }
        : part === 'sandbox'
          ? { ballots, vote: counting }
          : { example, method, vote, budget: { unit, amount: amounts[unit] }, step, versus, heat };
    return writeLink({ part, isPresenting, ...held, ...changes });
  };
}
