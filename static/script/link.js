// The little of a link that matters before the wasm runs. Its game is the wasm's to read.

export const linked = () => new URLSearchParams(location.hash.slice(1).replaceAll("&amp;", "&"));
export const linksEmbedded = () => linked().get("embed") === "1";
export const linksArticle = () => linksEmbedded() && Boolean(linked().get("view"));

export const embedded = linksEmbedded();
export const inArticle = linksArticle(); // a hand without the calculator

const lookKeys = ["lang", "theme", "labels", "embed"];
export const mayLinkGame = () => new URLSearchParams(location.search).has("q") || [...linked().keys()].some((key) => !lookKeys.includes(key));
