// Downloads the wasm, for the page and for the worker. Where the host would send it
// uncompressed, the .gz beside it is fetched and unpacked here.

const firstByte = { gzip: 0x1f, wasm: 0x00 };

// downloadWasm returns its parts, and passes each on as it comes. plainHost says
// that the host has sent another file uncompressed, which saves asking for this one.
/** @param {{url: string, size: number, plainHost: boolean, request: RequestInit, onPart?: (part: Uint8Array) => void}} wanted */
export async function downloadWasm({ url, size, plainHost, request, onPart }) {
  const reader = (await open(url, size, plainHost, request)).getReader(), parts = [];
  for (;;) {
    const { done, value } = await reader.read();
    if (done) return parts;
    parts.push(value);
    onPart?.(value);
  }
}

/** @type {(url: string, size: number, plainHost: boolean, request: RequestInit) => Promise<ReadableStream>} */
async function open(url, size, plainHost, request) {
  const whole = plainHost ? undefined : await get(url, request);
  if (whole && !uncompressed(whole, size)) return whole.body;
  const unpacked = await fetchUnpacked(url, request, firstByte.wasm);
  if (!unpacked) return (whole ?? await get(url, request)).body;
  whole?.body.cancel().catch(() => {});
  return unpacked;
}

/** @type {(url: string, request: RequestInit) => Promise<Response>} */
async function get(url, request) {
  const response = await fetch(url, request);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

// A sandboxed frame is shown the length, but not the encoding.
/** @type {(response: Response, size: number) => boolean} */
const uncompressed = ({ type, headers }, size) => type === "cors" ? Number(headers.get("Content-Length")) === size : !headers.has("Content-Encoding");

// fetchUnpacked returns the content of the .gz beside a file as a stream, if it can be had.
// Given the file's first byte, it also sees through a page that stands for a missing .gz.
/** @type {(url: string, request?: RequestInit, begins?: number) => Promise<ReadableStream | undefined>} */
export async function fetchUnpacked(url, request, begins) {
  if (!self.DecompressionStream) return undefined;
  try {
    const reader = (await get(url + ".gz", request)).body.getReader(), { value: first } = await reader.read();
    const all = new ReadableStream({
      start: (stream) => stream.enqueue(first),
      pull: (stream) => reader.read().then(({ done, value }) => done ? stream.close() : stream.enqueue(value)),
    });
    if (first[0] === firstByte.gzip) return all.pipeThrough(new DecompressionStream("gzip"));
    // Some hosts label a .gz as an encoding, so that the browser has unpacked it already.
    return begins === undefined || first[0] === begins ? all : undefined;
  } catch {
    return undefined;
  }
}
