/** Computes once for each language. */
export function perLanguage<T extends object>(compute: (language: string) => T): (language: string) => T {
  const results = new Map<string, T>();
  return (language) => {
    let result = results.get(language);
    if (!result) results.set(language, (result = compute(language)));
    return result;
  };
}
