import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { curly: "error", eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
    { languageOptions: { globals: globals.browser } },
    { files: ["tests/**"], languageOptions: { globals: globals.node } },
    {
        files: ["src/platform/web/imports.js"],
        languageOptions: { globals: { addToLibrary: false } },
    },
];
