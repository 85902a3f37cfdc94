// Whether the browser has what the page cannot do without. This is ES5, for rescue.js.

// A module with the newest instructions that Go emits, which came with Safari 15.
var sample = [
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 5, 3, 1, 0, 0, // one function and a memory
  10, 19, 1, 17, 0,
  67, 0, 0, 0, 0, 252, 0, // i32.trunc_sat_f32_s
  192, // i32.extend8_s
  65, 0, 65, 0, 252, 11, 0, // memory.fill
  11,
];

export function supported() {
  try {
    return WebAssembly.validate(new Uint8Array(sample)) && CSS.supports("selector(:is(a))") && "replaceChildren" in Element.prototype;
  } catch (error) {
    return false;
  }
}
