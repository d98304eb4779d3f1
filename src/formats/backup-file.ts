// Every story of one browser in one file. The stories go in and out unread, so a damaged one is kept too.

import * as v from 'valibot';
import { checkShape, checkVersion, parseJson } from './json.ts';

export interface StoryRecord {
  readonly id: string;
  /** Milliseconds since 1970. It grows with every write, so it also shows whether another tab wrote since. */
  readonly savedAt: number;
  /** What a story file holds. It is checked when it is read. */
  readonly data: unknown;
}

const HEADER = { format: 'nutgraf-backup', version: 1 };
const ADVICE = 'Choose a file that Back up made. A single story is added like an article.';

export const SavedAt = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999, 0)));

const BackupSchema = v.object({
  stories: v.array(v.object({ id: v.string(), savedAt: SavedAt, data: v.unknown() })),
});

export function writeBackupFile(stories: readonly StoryRecord[]): string {
  return `${JSON.stringify({ ...HEADER, stories })}\n`;
}

export function parseBackupFile(text: string, name: string): StoryRecord[] {
  const subject = `The backup ${name}`;
  const data = parseJson(text, subject, ADVICE);
  checkVersion(data, HEADER, subject, ADVICE);
  return checkShape(BackupSchema, data, subject, ADVICE).stories;
}
