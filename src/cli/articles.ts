import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { checkStorySize } from '../engine/model/story-limits.ts';
import type { Article } from '../engine/model/story.ts';
import { InputError } from '../engine/model/work.ts';
import { ARTICLE_EXTENSIONS, formatByName } from '../formats/articles/extensions.ts';
import { checkFileSize } from '../formats/articles/limits.ts';
import { readArticleFile } from '../formats/articles/read-file.ts';
import { listFiles } from './corpus/list-files.ts';
import { displayName, readBytes, STANDARD_INPUT } from './files.ts';
import { printMessage } from './progress.ts';

/** Reading the file reports a path that cannot be followed. */
async function statsOf(path: string): Promise<{ size: number; isDirectory(): boolean } | undefined> {
  return path === STANDARD_INPUT ? undefined : stat(path).catch(() => undefined);
}

export async function readArticle(path: string): Promise<Article> {
  const name = displayName(path);
  checkFileSize((await statsOf(path))?.size ?? 0, name);
  const bytes = await readBytes(path);
  if (path !== STANDARD_INPUT) return { id: path, ...(await readArticleFile(bytes, name)) };

  // A pipe that brings nothing is no fault, and a pipe has no name to stand in for a headline.
  const isBlank = new TextDecoder().decode(bytes).trim() === '';
  const draft = isBlank ? { title: '', text: '' } : await readArticleFile(bytes, name);
  return { id: path, ...draft, title: draft.title === name ? '' : draft.title };
}

/** As with a drop in the app, a file that cannot be read is reported and the others still load. */
async function readFolder(folder: string, before: number): Promise<Article[]> {
  const articles: Article[] = [];
  const paths = (await listFiles(folder)).map((names) => join(folder, ...names));
  checkStorySize('articles', before + paths.filter(formatByName).length);
  for (const path of paths) {
    if (!formatByName(path)) {
      printMessage(`${path} is left out: it is not a kind of file that Nutgraf reads.`);
      continue;
    }
    try {
      articles.push(await readArticle(path));
      printMessage(`[${before + articles.length}] ${path}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      printMessage(`Left out: ${error.message}`);
    }
  }
  if (articles.length === 0)
    throw new InputError(
      `${folder} has no article that can be read. Nutgraf looks for ${ARTICLE_EXTENSIONS.join(' ')}`,
    );
  return articles;
}

/** The articles of files and folders, in the order given. */
export async function readArticles(paths: readonly string[]): Promise<Article[]> {
  checkStorySize('articles', paths.length);
  const articles: Article[] = [];
  for (const path of paths) {
    const isFolder = (await statsOf(path))?.isDirectory();
    articles.push(...(isFolder ? await readFolder(path, articles.length) : [await readArticle(path)]));
  }
  return articles;
}
