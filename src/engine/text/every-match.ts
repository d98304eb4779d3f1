/** `matchAll` copies its pattern on each call, and V8 then often compiles the copy afresh. These are compiled once. */
const globalCopies = new WeakMap<RegExp, RegExp>();

/**
 * A language's patterns are not global, since a global one keeps state. A language may also lack the pattern. It must
 * not match an empty string.
 */
export function everyMatch(text: string, pattern: RegExp | undefined): RegExpExecArray[] {
  if (!pattern) return [];
  let copy = globalCopies.get(pattern);
  if (!copy) globalCopies.set(pattern, (copy = new RegExp(pattern, `g${pattern.flags}`)));
  const matches: RegExpExecArray[] = [];
  for (let match; (match = copy.exec(text));) matches.push(match);
  return matches;
}
