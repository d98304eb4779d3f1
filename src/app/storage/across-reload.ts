/**
 * Hands a value from this page to the next in the same tab, and gives what the last one left. Session storage is
 * written at once, where a write to the database can be cut off by the reload.
 */
export function acrossReload<Value>(key: string, current: () => Value | undefined): Value | undefined {
  function leave(): void {
    const value = current();
    try {
      sessionStorage.removeItem(key);
      if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
    } catch {
      // It is full or blocked. The browser has asked the user before leaving unsaved work.
    }
  }
  window.addEventListener('pagehide', leave);
  // A phone discards a hidden tab without another word.
  document.addEventListener('visibilitychange', leave);
  try {
    const left = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return left === null ? undefined : (JSON.parse(left) as Value);
  } catch {
    return undefined;
  }
}
