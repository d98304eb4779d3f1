import { useState, type ReactNode } from 'react';
import type { Result } from '../../stores/result.ts';
import { languageOf, textOf } from '../../stores/sentences.ts';
import { ArticleBadge } from '../../ui/ArticleBadge.tsx';
import { SKIP_LABELS } from '../../ui/labels.ts';
import { PAGE_SIZE, ShowMore } from '../../ui/ShowMore.tsx';

export function Skipped({ result }: { result: Result }): ReactNode {
  const [shown, setShown] = useState(PAGE_SIZE);
  const { skipped, articles } = result;
  if (skipped.length === 0) return null;
  return (
    <div className="skipped-list">
      <h3 className="kicker section-head">Skipped before the vote</h3>
      <ul>
        {skipped.slice(0, shown).map((sentence) => (
          <li key={`${sentence.article} ${sentence.start}`}>
            <span className="hint">{SKIP_LABELS[sentence.skipped]}</span>
            <ArticleBadge slot={articles[sentence.article].slot} />
            <span dir="auto" lang={languageOf(result, sentence)}>
              {textOf(result, sentence)}
            </span>
          </li>
        ))}
      </ul>
      <ShowMore shown={shown} total={skipped.length} onShow={setShown} />
    </div>
  );
}
