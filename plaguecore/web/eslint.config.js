// For all JavaScript in the repository: `npm run lint` starts at its root.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/dist/", "**/build/", "site/", "**/.*/", "**/*venv/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.nodeBuiltin } },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
];
