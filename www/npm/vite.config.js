/** Builds the npm package's files into target/npm/. */

import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { prerendering } from "../build/prerendering.js";
import { scripts } from "../build/scripts.js";

const project = JSON.parse(readFileSync("package.json", "utf8"));

/** Everything is bundled, so the package depends on nothing. */
const manifest = {
  name: project.name,
  version: project.version,
  description: project.description,
  license: project.license,
  engines: project.engines,
  type: "module",
  exports: {
    ".": { types: "./types/api/index.d.ts", node: "./node.js", default: "./index.js" },
    "./exercise": { types: "./types/exercise/types.d.ts", default: "./mir-exercise.js" },
    "./marking": { types: "./types/exercise/marking.d.ts", default: "./marking.js" },
    "./element": { types: "./types/element/types.d.ts", default: "./mir-step.js" },
    "./prerender": { types: "./types/element/figure/prerender.d.ts", default: "./prerender.js" },
    "./mir-step.css": "./mir-step.css",
  },
};

const plainFiles = {
  "package.json": JSON.stringify(manifest, null, 2),
  "README.md": readFileSync("www/npm/README.md"),
  LICENSE: readFileSync("LICENSE"),
};

// Not Vite's library mode, which would put the module and the worker into the scripts as base64.
export default defineConfig({
  mode: "package",
  base: "./",
  publicDir: false,
  logLevel: "warn",
  worker: { format: "es" },
  build: {
    outDir: "target/npm",
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: "THIRD-PARTY.md" },
    rolldownOptions: {
      input: {
        index: "www/src/api/index.ts",
        marking: "www/src/exercise/marking.ts",
        "mir-exercise": "www/src/exercise/mir-exercise.ts",
        node: "www/npm/node.js",
        "mir-step": "www/src/element/mir-step.ts",
        prerender: "www/src/element/figure/prerender.ts",
      },
      external: [/^node:/],
      preserveEntrySignatures: "exports-only",
      output: { ...scripts, entryFileNames: "[name].js" },
    },
  },
  plugins: [
    prerendering(),
    {
      name: "plain-files",
      generateBundle() {
        for (const [fileName, source] of Object.entries(plainFiles)) {
          this.emitFile({ type: "asset", fileName, source });
        }
      },
    },
  ],
});
