// The wasm speaks English. Each other language is a file (web/words.go).

/** @type {(folder: string, language: string) => Promise<string>} */
export async function downloadWords(folder, language) {
  /** @type {(cache: RequestCache) => Promise<string[]>} */
  const download = async (cache) => (await fetch(folder + WORDS[language], { cache })).json();
  // The browser may have kept a host's error page in the file's place.
  return (await download("default").catch(() => download("reload"))).join("\0");
}
