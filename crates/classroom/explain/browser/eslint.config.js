// Run from `crates/`, so that it covers the judge's JavaScript test program too.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" }, languageOptions: { globals: globals.browser } },
  { ignores: ["classroom/explain/page/**"], languageOptions: { globals: globals.node } },
];
