import { defineConfig } from "vite";
import { offline } from "./www/build/offline.js";
import { prerendering } from "./www/build/prerendering.js";
import { scripts } from "./www/build/scripts.js";
import { course } from "./www/course/build/plugin.ts";

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: "./",
  publicDir: false,
  build: {
    // The Content-Security-Policy allows no data: addresses for fonts.
    assetsInlineLimit: 0,
    // Preloading would add links to the head of a page that embeds <mir-step>.
    modulePreload: false,
    rolldownOptions: {
      input: {
        index: "index.html",
        "mir-step": "www/src/element/mir-step.ts",
        "mir-exercise": "www/src/exercise/mir-exercise.ts",
      },
      output: scripts,
    },
  },
  plugins: [course(), prerendering(), offline()],
  worker: { format: "es" },
  optimizeDeps: { entries: ["index.html"] },
  server: { watch: { ignored: ["**/target/**", "**/.tools/**"] } },
});
