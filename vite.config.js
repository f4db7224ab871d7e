import { defineConfig } from "vite";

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
      input: { index: "index.html", "mir-step": "www/src/element/mir-step.ts" },
      output: {
        // Other people's pages name this script, so its address never changes.
        entryFileNames: ({ name }) =>
          name === "mir-step" ? "mir-step.js" : "assets/[name]-[hash].js",
      },
    },
  },
  worker: { format: "es" },
  optimizeDeps: { entries: ["index.html"] },
  server: { watch: { ignored: ["**/target/**", "**/.tools/**"] } },
});
