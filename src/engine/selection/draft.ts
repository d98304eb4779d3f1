import { openings } from '../editing/opening.ts';
import type { Budget } from '../model/method.ts';
import type { Story } from '../model/story.ts';
import type { TraceEvent } from '../model/trace.ts';

/** A summary in the making, with the events that made it. */
export class Draft {
  readonly events: TraceEvent[] = [];
  readonly chosen: number[] = [];
  /** In the budget's unit. */
  spent = 0;
  /** How many sentences have been passed over for their length, since the first was chosen. */
  tooLong = 0;
  /** Until a sentence is elected, or a pinned one can open the summary. Without the opening guard, any can. */
  needsOpening = true;

  constructor(
    readonly story: Story,
    readonly budget: Budget,
    readonly excluded: readonly number[] = [],
  ) {}

  #cost(sentence: number): number {
    return this.budget.unit === 'words' ? this.story.sentences[sentence].wordCount : 1;
  }

  fits(sentences: readonly number[]): boolean {
    if (this.budget.overfill) return this.spent < this.budget.amount;
    return (
      sentences.reduce((total, sentence) => total + this.#cost(sentence), this.spent) <= this.budget.amount
    );
  }

  record(event: TraceEvent): void {
    this.events.push(event);
    if (event.type === 'elect' || (event.type === 'pin' && openings(this.story).has(event.sentence)))
      this.needsOpening = false;
    if (event.type !== 'pass') {
      this.chosen.push(event.sentence);
      this.spent += this.#cost(event.sentence);
    } else if (event.reason === 'too-long' && !this.needsOpening) this.tooLong++;
  }
}
