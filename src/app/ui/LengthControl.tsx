import { useState, type ReactNode } from 'react';
import type { Budget } from '../../engine/model/method.ts';
import { setAmount, setUnit, useSettings } from '../stores/settings.ts';

/** The slider covers the usual lengths. The box takes any. */
const SLIDER_RANGES = { words: { min: 20, max: 400, step: 5 }, sentences: { min: 1, max: 15, step: 1 } };

export function LengthControl(): ReactNode {
  const unit = useSettings((settings) => settings.unit);
  const amount = useSettings((settings) => settings.amounts[settings.unit]);
  // While the user types, the box may be empty or hold 0. The last good amount stands until then.
  const [typed, setTyped] = useState<string>();

  return (
    <div className="length">
      <label htmlFor="length">Length</label>
      <input
        type="range"
        aria-label="Shorter or longer"
        aria-valuetext={`${amount} ${unit}`}
        {...SLIDER_RANGES[unit]}
        value={amount}
        onChange={(event) => setAmount(event.target.valueAsNumber)}
      />
      <input
        id="length"
        type="number"
        min={1}
        value={typed ?? amount}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.valueAsNumber >= 1) setAmount(Math.floor(target.valueAsNumber));
        }}
        onBlur={() => setTyped(undefined)}
      />
      <select
        aria-label="Unit"
        value={unit}
        onChange={(event) => {
          setTyped(undefined);
          setUnit(event.target.value as Budget['unit']);
        }}
      >
        <option value="words">words</option>
        <option value="sentences">sentences</option>
      </select>
    </div>
  );
}
