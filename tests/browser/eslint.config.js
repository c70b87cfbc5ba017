// Run from the project's root, as `npm run lint` does, so that it reaches book/ too.
import js from "@eslint/js";
import globals from "globals";

const parsesHtml = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "A reader's text must reach the page only as text.",
}));

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 100, ignoreTemplateLiterals: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["book/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { "no-restricted-properties": ["error", ...parsesHtml] },
  },
  {
    // The functions that a test hands to `evaluate` run in the browser.
    files: ["tests/browser/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
