import type { ReactNode } from 'react';

/** Thousands of rows at once would freeze the page. */
export const PAGE_SIZE = 200;

interface Props {
  readonly shown: number;
  readonly total: number;
  readonly onShow: (count: number) => void;
}

export function ShowMore({ shown, total, onShow }: Props): ReactNode {
  if (shown >= total) return null;
  return (
    <button type="button" className="show-more" onClick={() => onShow(shown + PAGE_SIZE)}>
      Show more ({(total - shown).toLocaleString('en')} left)
    </button>
  );
}
