import { useState, type ReactNode } from 'react';
import { setReference } from '../../stores/settings.ts';
import { useStory } from '../../stores/story.ts';
import { Problem } from '../RunStatus.tsx';
import type { Labelled } from './use-label-report.ts';
import { Working } from './Working.tsx';

export function Reference({ labelled, problem }: { labelled?: Labelled; problem?: string }): ReactNode {
  const reference = useStory((story) => story.reference);
  const [isEditing, setIsEditing] = useState(false);
  const hasBox = isEditing || problem !== undefined || reference.trim() === '';

  return (
    <section className="reference-column" aria-labelledby="reference-heading">
      <div className="section-head">
        <h2 id="reference-heading" className="kicker">
          Reference
        </h2>
        {labelled && (
          <button type="button" className="small" onClick={() => setIsEditing(!isEditing)}>
            {isEditing ? 'Done' : 'Edit the reference'}
          </button>
        )}
      </div>
      {hasBox && (
        <textarea
          aria-label="Reference summary"
          dir="auto"
          rows={8}
          placeholder="Write or paste a summary of this story, with the main fact first"
          spellCheck={false}
          value={reference}
          onChange={({ target }) => {
            setIsEditing(true);
            setReference(target.value);
          }}
        />
      )}
      <Problem>{problem}</Problem>
      {labelled && <Working labelled={labelled} />}
    </section>
  );
}
