import { fetchFile } from './fetch-file.ts';

/** Reads the files of the shipped models, for a model library. */
export function modelReader(appUrl: string): (file: string) => Promise<Uint8Array> {
  return (file) => fetchFile(new URL(`models/${file}`, appUrl), `The model file ${file}`);
}
