import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["src/doors/local/page/{chat,markup,messages,words}.js"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { curly: "error", eqeqeq: "error", "prefer-const": "error" } },
];
