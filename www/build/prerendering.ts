import { readFileSync } from "node:fs";
import { build, type Plugin } from "vite";
import { stylesheet } from "../src/api/index.js";
import "./module.js";

export const PROGRAM = "prerender.mjs";

/** All that figures need: the core's styles, and those of what surrounds its fragments. */
export function figureStyles(): string {
  return stylesheet() + readFileSync("www/src/element/figure/figure.css", "utf8");
}

/** Adds what other sites need to render figures when they are built: the program, and the styles. */
export function prerendering(): Plugin {
  return {
    name: "prerendering",
    apply: "build",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "mir-step.css", source: figureStyles() });
    },
    async writeBundle({ dir }) {
      await buildProgram(dir);
    },
  };
}

/** It shares only the module with the site, whose `.js` files Node might take for CommonJS. */
async function buildProgram(outDir?: string): Promise<void> {
  await build({
    configFile: false,
    base: "./",
    publicDir: false,
    logLevel: "warn",
    build: {
      outDir,
      emptyOutDir: false,
      modulePreload: false,
      rolldownOptions: {
        input: "www/npm/prerender-program.js",
        external: [/^node:/],
        output: { entryFileNames: PROGRAM },
      },
    },
  });
}
