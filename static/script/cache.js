// What the page and the worker must agree on.

// Several copies of the app may share an origin, so the folder is in the name.
/** @type {(folder: string, version: string) => string} */
export const cacheNameOf = (folder, version) => `tingpai ${folder} ${version}`;

// A browser compiles only a response of this type, whatever the host called it.
/** @param {BodyInit} body */
export const wasmResponse = (body) => new Response(body, { headers: { "Content-Type": "application/wasm" } });
