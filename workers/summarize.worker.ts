import { expose } from 'comlink';
import type { Marks } from '../src/engine/model/marks.ts';
import type { Budget, VoteSettings } from '../src/engine/model/method.ts';
import type { Review } from '../src/engine/model/review.ts';
import type { Article, SkippedSentence } from '../src/engine/model/story.ts';
import type { Selection } from '../src/engine/model/trace.ts';
import type { Models, TrainedModel } from '../src/engine/model/trained-model.ts';
import type { Progress } from '../src/engine/model/work.ts';
import { reviewSummary } from '../src/engine/review/review.ts';
import { METHODS, withFocus, withVote, type MethodName } from '../src/engine/selection/methods.ts';
import { RESPONSE_NOT_INCLUDED } from '../src/engine/selection/notes.ts';
import { select } from '../src/engine/selection/select.ts';
import { wishesOf } from '../src/engine/text/marks.ts';
import { createModelLibrary } from '../src/formats/model-library.ts';
import { startBackend, unlessContextLost, type Backend, type BackendRequest } from './backend.ts';
import { createJobs } from './jobs.ts';
import { modelReader } from './model-reader.ts';
import { answer, type Question } from './questions.ts';
import { createStoryCache } from './story-cache.ts';
import { loadUsualModels, rehearse, residentModels } from './warm-up.ts';

export interface SummaryRequest {
  readonly articles: readonly Article[];
  readonly marks: Marks;
  readonly method: MethodName;
  readonly vote: VoteSettings;
  readonly budget: Budget;
  readonly focus: string;
}

export interface SummaryAnswer extends Selection {
  readonly language: string;
  readonly review: Review;
  readonly skipped: readonly SkippedSentence[];
  readonly backend: Backend;
}

export class Summarizer {
  readonly #jobs = createJobs();
  readonly #backend: Promise<Backend>;
  readonly #shippedModels: Models;
  readonly #electorateOf: ReturnType<typeof createStoryCache>;
  #wasAsked = false;

  constructor(appUrl: string, backend: BackendRequest, ownModel?: TrainedModel) {
    const read = modelReader(appUrl);
    const models = createModelLibrary(read, ownModel && [ownModel]);
    this.#shippedModels = ownModel ? createModelLibrary(read) : models;
    this.#backend = startBackend(backend);
    const resident = residentModels(models);
    this.#electorateOf = createStoryCache(resident, this.#jobs.checkpoint);
    // This runs while the user pastes. A failure shows when a summary needs the file.
    Promise.all([this.#backend, loadUsualModels(models)])
      .then(() =>
        this.#wasAsked ? undefined : this.#jobs.enqueue(() => rehearse(resident, this.#jobs.checkpoint)),
      )
      .catch(() => undefined);
  }

  async summarize(
    { articles, marks, method, vote, budget, focus }: SummaryRequest,
    onProgress: (progress: Progress) => void,
  ): Promise<SummaryAnswer | 'cancelled' | 'context-lost'> {
    this.#wasAsked = true;
    const work = async (): Promise<SummaryAnswer> => {
      const backend = await this.#backend;
      const electorate = await this.#electorateOf(articles, marks.restored);
      const { story, checkpoint } = electorate;
      const focused = withFocus(withVote(METHODS[method], vote), focus);
      const selection = await select(electorate, focused, budget, wishesOf(story, marks));
      return {
        ...selection,
        // The review has these among its checks.
        notes: selection.notes.filter((note) => !note.startsWith(RESPONSE_NOT_INCLUDED)),
        review: await reviewSummary(story, selection.summary, checkpoint),
        language: story.language,
        skipped: story.skipped,
        backend,
      };
    };
    return unlessContextLost(this.#jobs.run(work, onProgress));
  }

  /** Answers one of Explain's questions once the summary is done. A new summary cancels it. */
  ask(question: Question): Promise<unknown> {
    const work = async (): Promise<unknown> => {
      await this.#backend;
      return answer(question, this.#electorateOf, this.#shippedModels);
    };
    return unlessContextLost(this.#jobs.enqueue(work));
  }

  cancel(): void {
    this.#jobs.cancel();
  }
}

expose(Summarizer);
