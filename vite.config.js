import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: "./",
  publicDir: false,
  // The Content-Security-Policy allows no data: addresses for fonts.
  build: { assetsInlineLimit: 0 },
  worker: { format: "es" },
  optimizeDeps: { entries: ["index.html"] },
  server: { watch: { ignored: ["**/target/**", "**/.tools/**"] } },
});
