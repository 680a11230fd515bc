import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build*/"] },
    js.configs.recommended,
    // Tests run in Node, and send functions to the page.
    { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
    { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
];
