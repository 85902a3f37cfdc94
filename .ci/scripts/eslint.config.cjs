// CommonJS, so that NODE_PATH finds the tools.
const js = require("@eslint/js");

module.exports = [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2021 }, // Safari 15 and Chromium 90
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "no-undef": "off", // the type check knows the globals of the page and of the worker
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    // These two are in ES5, for any browser.
    files: ["**/rescue.js", "**/support.js"],
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
];
