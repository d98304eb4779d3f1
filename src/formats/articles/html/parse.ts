import { Parser } from 'htmlparser2';
import { parseHTML } from 'linkedom';
import { checkNesting, LIMITS, pastLimit } from '../limits.ts';

const FRAME_TAG = /<(?:!doctype|\/?(?:html|head|body))(?:\s[^<>]*)?>/gi;
/** XHTML closes these in the opening tag. Read as HTML, one would swallow the rest of the page. */
const EMPTY_TAG =
  /<(?:script|style|title|textarea|iframe|noscript|video|audio|object|canvas)(?:\s[^<>]*)?\/>/gi;

/** One pass that builds nothing, so that a page past a limit is refused at once. */
function checkSize(html: string, name: string): void {
  let depth = 0;
  let elements = 0;
  let attributes = 0;
  new Parser({
    onopentagname() {
      attributes = 0;
      checkNesting(++depth, name);
      if (++elements > LIMITS.htmlElements)
        throw pastLimit(name, `has more than ${LIMITS.htmlElements.toLocaleString('en')} elements`);
    },
    onattribute() {
      if (++attributes > LIMITS.htmlAttributes)
        throw pastLimit(name, `has an element with more than ${LIMITS.htmlAttributes} attributes`);
    },
    onclosetag: () => depth--,
  }).end(html);
}

/** Pages leave out or misplace <html>, <head> and <body>. Unlike a browser, linkedom does not mend that. */
export function parsePage(html: string, name: string): Document {
  const content = html.replace(FRAME_TAG, '').replace(EMPTY_TAG, '');
  checkSize(content, name);
  const page = parseHTML(`<html><head></head><body>${content}</body></html>`).document;
  const title = select(page, 'title').find((element) => !element.closest('svg'));
  if (title) page.head.append(title);
  // linkedom also keeps the case of attributes, and gives each entity a text node of its own.
  for (const element of select(page, '*'))
    for (const { name: attribute, value } of Array.from(element.attributes))
      if (/^[A-Za-z]*[A-Z][A-Za-z]*$/.test(attribute)) element.setAttribute(attribute.toLowerCase(), value);
  page.body.normalize();
  return page;
}

export function select(root: ParentNode, selector: string): Element[] {
  return Array.from(root.querySelectorAll(selector));
}

export function lineOf(element: Element | null | undefined): string {
  return element?.textContent.replace(/\s+/g, ' ').trim() ?? '';
}

/** The words of an element's class and id, in lower case: "storyBody has-ad" gives "story body has ad". */
export function namesOf(element: Element): string {
  return ['class', 'id', 'data-testid', 'data-component']
    .map((attribute) => element.getAttribute(attribute) ?? '')
    .join(' ')
    .replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z]+/g, ' ')
    .toLowerCase();
}

/** The element itself, then each that holds it. */
export function lineage(element: Element | null | undefined): Element[] {
  const elements: Element[] = [];
  for (let at = element; at; at = at.parentElement) elements.push(at);
  return elements;
}
