import type { ReactNode } from 'react';
import { useOwnModel } from '../stores/own-model.ts';

export function OwnModelNotice(): ReactNode {
  const inUse = useOwnModel((state) => state.inUse);
  if (!inUse) return null;
  return (
    <div className="notice" role="status">
      <p>Your own model, “{inUse.name}”, is in use.</p>
      <button type="button" onClick={() => useOwnModel.setState({ inUse: undefined })}>
        Use the built-in model
      </button>
    </div>
  );
}
