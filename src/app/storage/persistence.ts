// A browser that runs short of room may clear a site's data, unless it has agreed to keep it. A page served over
// plain http cannot ask.

let hasAsked = false;

/** Once a visit, and only when there is something to keep, because Firefox puts the question to the user. */
export function askToPersist(): void {
  if (!hasAsked && isSecureContext) void Promise.allSettled([navigator.storage.persist()]);
  hasAsked = true;
}

export async function isPersistent(): Promise<boolean> {
  return isSecureContext && navigator.storage.persisted().catch(() => false);
}
