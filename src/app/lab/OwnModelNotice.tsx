import type { ReactNode } from 'react';
import { METHODS, withVote } from '../../engine/selection/methods.ts';
import { useOwnModel } from '../stores/own-model.ts';
import { useResult } from '../stores/result.ts';
import { setMethod, useSettings } from '../stores/settings.ts';

/** Says whether the user's model had a say in the summary. It is part of the first load, so it imports no more of the Lab. */
export function OwnModelNotice(): ReactNode {
  const inUse = useOwnModel((state) => state.inUse);
  const { method, vote } = useSettings((settings) => settings);
  const language = useResult(({ result }) => result?.language ?? 'en');
  if (!inUse) return null;

  const { kind } = inUse.model;
  const suitsLanguage = language === 'en' || !inUse.isEnglishOnly;
  const hasSeat = withVote(METHODS[method], vote).seats.some(({ voter }) => voter === kind);
  const idleness = suitsLanguage ? `the method ${method} does not ask it` : 'it reads only English';
  return (
    <div className="notice" role="status">
      <p>
        Your own model, “<bdi>{inUse.name}</bdi>”,{' '}
        {suitsLanguage && hasSeat ? 'is in use.' : `has no say here: ${idleness}.`}
      </p>
      <div className="actions">
        {suitsLanguage && !hasSeat && (
          <button type="button" onClick={() => setMethod(kind)}>
            Switch to {kind}
          </button>
        )}
        <button type="button" onClick={() => useOwnModel.setState({ inUse: undefined })}>
          Use the built-in model
        </button>
      </div>
    </div>
  );
}
