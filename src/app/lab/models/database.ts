import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { checkShape, checkVersion } from '../../../formats/json.ts';

const HEADER = { format: 'nutgraf-saved-model', version: 1 };
const STORE = 'models';
const ADVICE = 'Delete it, and import or train the model again.';

const RecordSchema = v.object({
  name: v.string(),
  /** Milliseconds since 1970. */
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  /** The text of the model file, which has a version of its own. */
  file: v.string(),
});

export type SavedModel = v.InferOutput<typeof RecordSchema>;

/** As it lies in the store. It is checked when it is read. */
export interface ModelRecord extends Partial<Record<keyof SavedModel, unknown>> {
  readonly id: string;
}

interface Schema extends DBSchema {
  models: { key: string; value: ModelRecord };
}

/** The connection is closed after each use, so it never holds up an upgrade or a deletion in another tab. */
async function withDatabase<T>(action: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('nutgraf-models', 1, {
    upgrade: (created) => created.createObjectStore(STORE, { keyPath: 'id' }),
  });
  return action(database).finally(() => database.close());
}

export function toRecord(id: string, saved: SavedModel): ModelRecord {
  return { ...HEADER, id, ...saved };
}

export function fromRecord(record: ModelRecord): SavedModel {
  checkVersion(record, HEADER, 'This model', ADVICE);
  return checkShape(RecordSchema, record, 'This model', ADVICE);
}

export function readRecords(): Promise<ModelRecord[]> {
  return withDatabase((database) => database.getAll(STORE));
}

export async function putRecord(record: ModelRecord): Promise<void> {
  await withDatabase((database) => database.put(STORE, record));
}

export function deleteRecord(id: string): Promise<void> {
  return withDatabase((database) => database.delete(STORE, id));
}
