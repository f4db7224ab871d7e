import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist", "target", "test-results", ".tools", "www/wasm", "www/src/api/types.ts"]),
  js.configs.recommended,
  typescript.configs.strict,
  // Node scripts, with some functions that run in the page.
  { files: ["scripts/tools/benchmark/*.js"], rules: { "no-undef": "off" } },
  {
    files: ["www/{src,build,course}/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // Lit calls a template's listeners with the element as `this`.
      "@typescript-eslint/unbound-method": "off",
    },
  },
);
