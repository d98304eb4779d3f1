// Which files are articles, by name alone. It loads no parser, so the page itself can use it.

export const FORMATS = {
  text: ['.txt', '.text'],
  markdown: ['.md', '.markdown'],
  html: ['.html', '.htm', '.xhtml'],
  mhtml: ['.mhtml', '.mht'],
  pdf: ['.pdf'],
  docx: ['.docx'],
  eml: ['.eml'],
};

export type Format = keyof typeof FORMATS;

/** In lower case, each with its dot, as a file input's `accept` takes them. */
export const ARTICLE_EXTENSIONS: readonly string[] = Object.values(FORMATS).flat();

const LITTER = /^[.~]|~$|^(?:thumbs\.db|desktop\.ini|__macosx|icon\r)$/i;
/** Browsers name the folder beside a saved page in the user's language. */
const PAGE_PARTS =
  /(?:_(?:files|fichiers|archivos|arquivos|ficheiros|bestanden|pliki|soubory)|-Dateien|\.files)$/i;

export function extensionOf(name: string): string {
  return /(?<=[^/\\])\.[a-z\d]{1,10}$/i.exec(name)?.[0].toLowerCase() ?? '';
}

export function formatByName(name: string): Format | undefined {
  return (Object.keys(FORMATS) as Format[]).find((format) => FORMATS[format].includes(extensionOf(name)));
}

/** Whether a file or folder is what systems, editors and a browser's "Save page" leave beside people's files. */
export function isLitter(name: string): boolean {
  return LITTER.test(name) || PAGE_PARTS.test(name);
}

/** Whether to read a file of a folder, given its path inside that folder with "/" between the names. */
export function isArticlePath(path: string): boolean {
  return formatByName(path) !== undefined && !path.split('/').some(isLitter);
}
