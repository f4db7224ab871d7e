import type { Rolldown } from "vite";

/** How scripts are named and divided, in the site and in the npm package. */
export const scripts: Rolldown.OutputOptions = {
  // Other people's pages name this script, so its address never changes.
  entryFileNames: ({ name }) => (name === "mir-step" ? "mir-step.js" : "assets/[name]-[hash].js"),
  // They may add a query to that address, so no other script may import from it.
  codeSplitting: { groups: [{ name: "import", test: /vite\/preload-helper/ }] },
};
