// Downloads the wasm, for the page and for the worker. Where the host would send it
// uncompressed, the .gz beside it is fetched and unpacked here.

// downloadWasm returns it as a Blob, and passes each part on as it comes. plainHost says
// that the host has sent another file uncompressed, which saves asking for this one.
export async function downloadWasm({ url, size, plainHost, request, onPart }) {
  const reader = (await open(url, size, plainHost, request)).getReader(), parts = [];
  for (;;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts);
    parts.push(value);
    onPart?.(value);
  }
}

async function open(url, size, plainHost, request) {
  if (!self.DecompressionStream) return (await get(url, request)).body;
  const whole = plainHost ? undefined : await get(url, request);
  if (whole && !uncompressed(whole, size)) return whole.body;
  const unpacked = await get(url + ".gz", request).then(unpack).catch(() => undefined);
  if (!unpacked) return (whole ?? await get(url, request)).body;
  whole?.body.cancel().catch(() => {});
  return unpacked;
}

async function get(url, request) {
  const response = await fetch(url, request);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

// A sandboxed frame is shown the length, but not the encoding.
const uncompressed = ({ type, headers }, size) => type === "cors" ? Number(headers.get("Content-Length")) === size : !headers.has("Content-Encoding");

const firstByte = { gzip: 0x1f, wasm: 0x00 };

// Some hosts label a .gz as an encoding, so that the browser has unpacked it
// already, and some answer for a missing file with a page.
async function unpack(response) {
  const reader = response.body.getReader(), { value: first } = await reader.read();
  const all = new ReadableStream({
    start: (stream) => stream.enqueue(first),
    pull: (stream) => reader.read().then(({ done, value }) => done ? stream.close() : stream.enqueue(value)),
  });
  if (first[0] === firstByte.gzip) return all.pipeThrough(new DecompressionStream("gzip"));
  if (first[0] === firstByte.wasm) return all;
  throw new Error("not the wasm");
}
