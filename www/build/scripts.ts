import type { Rolldown } from "vite";

/** How scripts are named and divided, in the site and in the npm package. */
export const scripts: Rolldown.OutputOptions = {
  // Other people's pages name the elements' scripts, so their addresses never change.
  entryFileNames: ({ name }) => (name.startsWith("mir-") ? "[name].js" : "assets/[name]-[hash].js"),
  // They may add a query to that address, so no other script may import from it.
  codeSplitting: { groups: [{ name: "import", test: /vite\/preload-helper/ }] },
};
