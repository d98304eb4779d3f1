// The experiments that the command line and the Lab offer. This list is apart from their code, in
// run-experiment.ts, so that a page can show it without loading the engine.

export type ExperimentSetting = 'words' | 'bytes' | 'train' | 'shipped' | 'threshold' | 'networks' | 'plots';

export interface Experiment {
  readonly source: string;
  readonly about: string;
  /** The settings that make a difference to it. */
  readonly takes: readonly ExperimentSetting[];
}

const LIST = {
  alpha: { source: 'first paper, Table 2', about: 'the label’s α from 0 to 2', takes: ['plots'] },
  tuning: { source: 'first paper, section 6.2', about: 'feature selection and the search for C', takes: [] },
  rankers: {
    source: 'first paper, Table 3',
    about: 'Lead, LexRank, linear, SVM and Borda',
    takes: ['train', 'shipped'],
  },
  'upper-bounds': {
    source: 'second paper, Figure 1',
    about: 'both frameworks with true labels',
    takes: ['words', 'bytes', 'plots'],
  },
  'first-sentence': {
    source: 'second paper, Table 2',
    about: 'Strategy 1, Strategy 2 and BestSentence',
    takes: ['words', 'bytes', 'train', 'networks'],
  },
  frameworks: {
    source: 'second paper, Table 3',
    about: 'Lead, LexRank, SR, t-SR and RASR',
    takes: ['words', 'bytes', 'train', 'shipped', 'threshold', 'networks'],
  },
  threshold: {
    source: 'second paper, Figure 2a',
    about: 'how t-SR depends on t',
    takes: ['words', 'bytes', 'train', 'shipped', 'networks', 'plots'],
  },
  convergence: {
    source: 'second paper, Figure 2b',
    about: 'loss by iteration',
    takes: ['train', 'networks', 'plots'],
  },
  panel: {
    source: 'the default method',
    about: 'what each voter and each guard adds or costs',
    takes: ['words', 'train', 'shipped', 'networks'],
  },
} satisfies Record<string, Experiment>;

export type ExperimentName = keyof typeof LIST;

export const EXPERIMENTS: Readonly<Record<ExperimentName, Experiment>> = LIST;
export const EXPERIMENT_NAMES = Object.keys(LIST) as ExperimentName[];
