// Tells a copy of one of the site's files from an error page, a stump or another
// version. A host may minify a text or recompress a picture, so a hash alone will not do.

/** @type {(file: ListedFile, body: ArrayBuffer) => Promise<boolean>} */
export async function isExact({ hash }, body) {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("") === hash;
}

/** @param {ArrayBuffer} body */
const text = (body) => new TextDecoder().decode(body);
/** @type {(body: ArrayBuffer, seal: string) => Promise<boolean>} */
const sealed = async (body, seal) => text(body).includes(seal);

// What a copy must pass if it has been changed. The wasm may not be.
/** @type {Record<string, (body: ArrayBuffer, seal: string) => Promise<unknown>>} */
const tests = {
  html: sealed,
  js: sealed,
  css: sealed,
  svg: async (body) => /<\/svg>\s*$/.test(text(body)),
  png: (body) => createImageBitmap(new Blob([body])),
  webmanifest: async (body) => JSON.parse(text(body)).start_url,
  json: async (body) => JSON.parse(text(body)).length,
  txt: async (body) => /^\s*[^\s<]/.test(text(body)),
};

/** @type {(file: ListedFile, body: ArrayBuffer) => Promise<boolean>} */
export async function isRight(file, body) {
  if (await isExact(file, body)) return true;
  const test = tests[file.name.split(".").pop()];
  return Boolean(await test?.(body, file.seal).catch(() => false));
}
