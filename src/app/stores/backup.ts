import { writeBackupFile } from '../../formats/backup-file.ts';
import { withImporter } from '../clients/importer.ts';
import { readRecord, readRecords, recordOf, writeRecord } from '../storage/database.ts';
import { isSaved } from './autosave.ts';
import { newId } from './new-id.ts';
import { currentStory } from './open-story.ts';

/** With the open story as it is now, even if the store had no room for it. */
export async function backupText(): Promise<string> {
  const unsaved = (await isSaved()) ? [] : [recordOf(newId(), currentStory())];
  return writeBackupFile([...unsaved, ...(await readRecords())]);
}

/** Replaces nothing: a story that differs from the stored one is added beside it, and only once. */
export async function restoreBackup(file: File): Promise<{ added: number; known: number }> {
  const records = await withImporter((importer) => importer.readBackup(file));
  let added = 0;
  for (const record of records) {
    const stored = await readRecord(record.id);
    const id = stored && stored.savedAt !== record.savedAt ? `${record.id}-${record.savedAt}` : record.id;
    if (await writeRecord({ ...record, id })) added++;
  }
  return { added, known: records.length - added };
}
