import type { ReactNode } from 'react';
import type { Work } from '../stores/result.ts';

export function Problem({ children }: { children?: string }): ReactNode {
  if (!children) return null;
  return (
    <p className="notice problem" role="alert">
      {children}
    </p>
  );
}

/** Progress, or how the run ended. `news` is spoken, and stands in for the progress. */
export function RunStatus({ work, news }: { work: Work; news?: string }): ReactNode {
  return (
    <>
      <div className="work-status">
        {work.status === 'working' && !news && (
          <div className="working">
            <progress aria-label="Progress" value={work.progress?.done} max={work.progress?.total} />
            <span>{work.progress?.stage ?? 'Getting ready'}…</span>
          </div>
        )}
        <p className="hint" role="status">
          {news}
        </p>
      </div>
      <Problem>{work.status === 'failed' ? work.message : undefined}</Problem>
    </>
  );
}
