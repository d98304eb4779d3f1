import { existsSync, readFileSync } from 'node:fs';

/** A process's resident set at its highest. Only Linux tells: Node's own maxRSS starts at that of the parent. */
export function peakBytesOf(processId: number): number | undefined {
  const path = `/proc/${processId}/status`;
  return existsSync(path)
    ? 1024 * Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync(path, 'utf8'))?.[1])
    : undefined;
}
