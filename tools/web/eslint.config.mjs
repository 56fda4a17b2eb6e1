// `make lint` copies this beside the packages that it imports.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, createTidestorm: "readonly" } } },
  // Emscripten's linker runs this file, and provides these names.
  { files: ["**/offline.js"], languageOptions: { globals: { LibraryManager: "readonly", abort: "readonly" } } },
];
