import { useState, type ReactNode } from 'react';
import { ROUTES } from '../../route.ts';
import { useOwnModel } from '../../stores/own-model.ts';
import { exportModel, ownModelOf, savedModel, saveModel, useShelf } from '../models/shelf.ts';
import { updateSession, type Session } from './training-store.ts';

export function KeepModel({ session: { id, recipe }, file }: { session: Session; file: string }): ReactNode {
  const suggestion = `My ${recipe.kind} model`;
  const [typed, setTyped] = useState(suggestion);
  const savedName = useShelf(({ entries }) => entries?.find(({ record }) => record.id === id)?.name);
  const isSaved = savedName !== undefined;
  const name = savedName ?? (typed.trim() || suggestion);
  const markKept = (): void => updateSession(() => ({ isKept: true }));

  async function save(): Promise<void> {
    if (!isSaved && (await saveModel(id, name, file))) markKept();
  }

  /** A model that could not be saved can be used all the same. */
  async function openOnDesk(): Promise<void> {
    await save();
    useOwnModel.setState({ inUse: savedModel(id) ?? (await ownModelOf(id, name, file)) });
    location.assign(ROUTES.desk);
  }

  return (
    <form
      className="notice keep-model"
      aria-label="Keep the model"
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <label>
        Name
        <input
          dir="auto"
          maxLength={80}
          spellCheck={false}
          readOnly={isSaved}
          value={savedName ?? typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <div className="actions">
        <button type="submit" aria-disabled={isSaved}>
          {isSaved ? 'Saved' : 'Save'}
        </button>
        <button
          type="button"
          onClick={() => {
            exportModel(name, file);
            markKept();
          }}
        >
          Export
        </button>
        <button type="button" onClick={() => void openOnDesk()}>
          Use on the Desk
        </button>
      </div>
    </form>
  );
}
