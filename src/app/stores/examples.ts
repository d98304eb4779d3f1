import type { Importer } from '../../../workers/import.worker.ts';
import { withImporter } from '../clients/importer.ts';

export const EXAMPLES = {
  landslide: { title: 'A landslide, and a toll that changes', about: 'Three reports, two from one wire' },
  contract: { title: 'A mayor denies steering a contract', about: 'Three reports of an audit' },
} as const;

export type ExampleName = keyof typeof EXAMPLES;

export type Example = Awaited<ReturnType<Importer['readExample']>>;

export const EXAMPLE_NAMES = Object.keys(EXAMPLES) as ExampleName[];

export function readExample(name: ExampleName): Promise<Example> {
  const { href } = new URL(`examples/${name}.jsonl`, document.baseURI);
  return withImporter((importer) => importer.readExample(href));
}
