// Speaks up when the page's script or styles cannot: the browser is too old, or they did
// not arrive. It is a file of its own, in ES5, so that any browser can parse it.

import { supported } from "./support.js";

var rescue = document.getElementById("rescue"), form = rescue.querySelector("form");

function show() {
  rescue.hidden = false;
  // Set here, since the stylesheet may be what is missing.
  rescue.style.cssText = "position:fixed;top:0;right:0;bottom:0;left:0;padding:24px;background:#fbf9f3;color:#1d2522;animation:none";
}

// A reload would take a wrong answer from the browser's cache again, so the files are fetched first.
/** @param {Event} event */
function retry(event) {
  event.preventDefault();
  var files = [document.querySelector("script[data-wasm]").getAttribute("src"), document.querySelector("link[rel=stylesheet]").getAttribute("href")];
  var fetched = files.map(function (url) {
    return fetch(url, { cache: "reload" }).then(function (response) { return response.blob(); });
  });
  var tired = new Promise(function (resolve) { setTimeout(resolve, 3000); });
  Promise.race([Promise.allSettled(fetched), tired]).then(function () { location.reload(); });
}

if (supported()) {
  form.addEventListener("submit", retry);
  addEventListener("load", function () {
    var styled = getComputedStyle(document.documentElement).getPropertyValue("--felt");
    if (!rescue.hidden || !styled) show(); // the loader hides it
  });
} else {
  form.hidden = true;
  document.getElementById("too-old").hidden = false;
  show();
}
