/** Where the system posts what another app shares, relative to the app. */
export const SHARE_ACTION = 'share';

/** Apps spread one article over the three fields as they please, and often give the same thing twice. */
export function sharedText(form: FormData): string {
  const [title, text, url] = ['title', 'text', 'url'].map((name) => {
    const field = form.get(name);
    return typeof field === 'string' ? field.replace(/\r\n/g, '\n').trim() : '';
  });
  // A bare address is passed on, so that the user learns that Nutgraf fetches nothing.
  if (!/\s/.test(text)) return text || url || title;
  return text.startsWith(title) ? text : `${title}\n\n${text}`;
}
