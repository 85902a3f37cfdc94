// Tells a copy of one of the site's files from an error page, a stump or another
// version. A host may minify a text or recompress a picture, so a hash alone will not do.

export async function isExact({ hash }, body) {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("") === hash;
}

const sealed = async (body, seal) => (await body.text()).includes(seal);

// What a copy must pass if it has been changed. The wasm may not be.
const tests = {
  html: sealed,
  js: sealed,
  css: sealed,
  svg: async (body) => /<\/svg>\s*$/.test(await body.text()),
  png: (body) => createImageBitmap(body),
  webmanifest: async (body) => JSON.parse(await body.text()).start_url,
  txt: async (body) => /^\s*[^\s<]/.test(await body.text()),
};

export async function isRight(file, body) {
  if (await isExact(file, body)) return true;
  const test = tests[file.name.split(".").pop()];
  return Boolean(await test?.(body, file.seal).catch(() => false));
}
