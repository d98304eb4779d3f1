// The built app as a user meets it, on WASM: from an action to the frame that shows its result.

import type { Locator, Page } from '@playwright/test';
import { visit } from './chromium.ts';
import type { Heat } from './race.ts';
import type { Sample } from './samples.ts';
import { figure, markdownTable, megabytes, spread } from './tables.ts';

/** What the page has seen since the last `reset`. */
interface Watch {
  longestTaskMs: number;
  progressCount: number;
  /** Called when a worker answers that its job was cancelled. */
  onCancelled?: () => void;
}

declare global {
  var watch: Watch;
}

type Action = { readonly value: string } | { readonly files: Sample } | 'click';

const BUSY = '.summary[aria-busy=true], main[aria-busy=true]';
const PATIENCE_MS = 60_000;
const CANCEL_COUNT = 8;
const FOCUS_WORDS = ['police', 'government', 'killed', 'money', 'court', 'children', 'president'];

function installWatch(): void {
  globalThis.watch = { longestTaskMs: 0, progressCount: 0 };
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      watch.longestTaskMs = Math.max(watch.longestTaskMs, duration);
  }).observe({ type: 'longtask' });
  new MutationObserver(() => watch.progressCount++).observe(document, {
    subtree: true,
    attributeFilter: ['value', 'max'],
  });
  // Comlink starts a port for each remote object, and the summarizer answers on one of them.
  const start = Reflect.get(MessagePort.prototype, 'start');
  MessagePort.prototype.start = function () {
    this.addEventListener('message', ({ data }: MessageEvent<{ value?: unknown }>) => {
      if (data.value === 'cancelled') watch.onCancelled?.();
    });
    start.call(this);
  };
}

/** Acts within the page, so that Playwright's own delays do not count. */
function timeToPaint(target: Locator, action: Action): Promise<number> {
  return target.evaluate(
    async (element: HTMLElement, [what, busy, patienceMs]) => {
      const dataTransfer = new DataTransfer();
      if (what !== 'click' && 'files' in what) {
        for (const text of what.files) dataTransfer.items.add(new File([text], 'article.txt'));
        // Making the files is no task of the app's.
        const { longestTaskMs } = watch;
        await new Promise((resolve) => setTimeout(resolve, 100));
        watch.longestTaskMs = longestTaskMs;
      }
      const start = performance.now();
      const settled = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error('The action brought no new result.')), patienceMs);
        let wasBusy = false;
        const observer = new MutationObserver(() => {
          if (document.querySelector(busy)) wasBusy = true;
          else if (wasBusy) resolve(observer);
        });
        observer.observe(document, { subtree: true, attributeFilter: ['aria-busy'] });
      });
      if (what === 'click') element.click();
      else if ('value' in what) {
        // React ignores a value that was set through the element's own property.
        Reflect.set(HTMLInputElement.prototype, 'value', what.value, element);
        element.dispatchEvent(new Event('input', { bubbles: true }));
      } else window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
      ((await settled) as MutationObserver).disconnect();
      // A task that is queued in a frame runs once the frame is painted.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    },
    [action, BUSY, PATIENCE_MS] as const,
  );
}

/** A search by role would lay out the whole page, and count as a long task of the app's. */
function labelled(page: Page, label: string): Locator {
  return page.locator(`[aria-label="${label}"]`);
}

function open(page: Page, view: string): Promise<void> {
  return page.evaluate((hash) => void (location.hash = hash), view);
}

async function startAfresh(page: Page): Promise<void> {
  await open(page, '#/');
  await page.getByRole('button', { name: 'New story' }).click();
  await page.locator('.sentences').waitFor({ state: 'detached' });
}

/** One run: a story is dropped, and then changed in each way. */
async function shape(page: Page, texts: Sample, run: number): Promise<Record<string, number>> {
  const body = page.locator('body');
  await page.evaluate(() => (watch.longestTaskMs = 0));
  const times: Record<string, number> = {
    'Drop the articles': await timeToPaint(body, { files: texts.slice(0, -1) }),
    'Add one more': await timeToPaint(body, { files: texts.slice(-1) }),
    'Change the length': await timeToPaint(labelled(page, 'Shorter or longer'), {
      value: String(150 + 5 * (run % 2)),
    }),
    'Change the focus': await timeToPaint(labelled(page, 'Focus on…'), {
      value: FOCUS_WORDS[run % FOCUS_WORDS.length],
    }),
    'Pin a sentence': await timeToPaint(labelled(page, 'Pin').last(), 'click'),
  };
  await open(page, '#/explain/votes');
  times['Change a weight'] = await timeToPaint(labelled(page, 'lead weight'), {
    value: String(1 + (run % 2) / 2),
  });
  times['Longest task of the main thread'] = await page.evaluate(() => watch.longestTaskMs);
  await startAfresh(page);
  return times;
}

/** Cancels at moments all through a summary, and times the worker's answer. Finished stages are kept in between. */
async function cancelTimes(page: Page, texts: Sample, summaryMs: number): Promise<number[]> {
  // It settles at the first cancel.
  const dropped = timeToPaint(page.locator('body'), { files: texts });
  await page.getByRole('button', { name: 'Cancel' }).waitFor();
  const times: number[] = [];
  for (let count = 1; count <= CANCEL_COUNT; count++) {
    await page.waitForTimeout((count * summaryMs) / CANCEL_COUNT ** 2);
    const ms = await page.evaluate(async (patienceMs) => {
      const button = document.querySelector<HTMLElement>('.summary .working button');
      if (!button) return undefined;
      const start = performance.now();
      button.click();
      await new Promise<void>((resolve) => setTimeout((watch.onCancelled = resolve), patienceMs));
      return performance.now() - start;
    }, summaryMs);
    if (ms === undefined) break;
    times.push(ms);
    await page.getByRole('button', { name: 'Resume' }).click();
  }
  await dropped;
  return times;
}

async function largeStoryTable(texts: Sample, size: number): Promise<string> {
  const app = await openApp();
  const summaryMs = await timeToPaint(app.page.locator('body'), { files: texts });
  const { progressCount, longestTaskMs } = await app.page.evaluate(() => watch);
  const peakBytes = await app.peakBytes();
  await startAfresh(app.page);
  const cancels = await cancelTimes(app.page, texts, summaryMs);
  await app.close();
  return markdownTable([
    [`${figure(size)} sentences`, ''],
    ['From the drop to the summary, ms', figure(summaryMs)],
    ['Moves of the progress bar', figure(progressCount)],
    ['Longest task of the main thread, ms', figure(longestTaskMs)],
    ['Peak memory, MB', megabytes(peakBytes)],
    ['From Cancel until the worker has stopped, ms', spread(cancels)],
  ]);
}

async function openApp(): ReturnType<typeof visit> {
  const app = await visit('dist/app');
  app.page.setDefaultTimeout(PATIENCE_MS);
  await app.page.addInitScript(installWatch);
  await app.page.goto(`${app.url}?backend=wasm`, { waitUntil: 'networkidle' });
  return app;
}

export async function appTables(heats: readonly Heat[]): Promise<string[]> {
  const [small, large] = [heats.filter(({ size }) => size <= 3000), heats.filter(({ size }) => size > 3000)];
  const columns: Record<string, number>[][] = [];
  for (const { samples } of small) {
    const app = await openApp();
    const runs = [];
    for (const [run, texts] of samples.entries()) runs.push(await shape(app.page, texts, run));
    columns.push(runs);
    await app.close();
  }
  const tables = [];
  if (small.length > 0) {
    tables.push(
      markdownTable([
        ['ms, to the new paint', ...small.map(({ size }) => `${figure(size)} sentences`)],
        ['First story after loading', ...columns.map(([first]) => figure(first['Drop the articles']))],
        ...Object.keys(columns[0][0]).map((name) => [
          name,
          ...columns.map((runs) => spread(runs.map((run) => run[name]))),
        ]),
      ]),
    );
  }
  for (const { size, samples } of large) tables.push(await largeStoryTable(samples[0], size));
  return tables;
}
