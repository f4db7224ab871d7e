import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build, type Plugin } from "vite";
import { PROGRAM } from "./prerendering.js";

const SERVICE_WORKER = "service-worker.js";

/** Builds the service worker last of all, with a list of the site's files in it. */
export function offline(): Plugin {
  return {
    name: "offline",
    apply: "build",
    writeBundle: {
      order: "post",
      handler: async ({ dir }) => {
        if (dir) await buildServiceWorker(dir);
      },
    },
  };
}

export async function buildServiceWorker(site: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    define: { RELEASE: JSON.stringify(filesOf(site)) },
    build: {
      outDir: site,
      emptyOutDir: false,
      rolldownOptions: {
        input: "www/src/offline/service-worker.ts",
        output: { format: "iife", entryFileNames: SERVICE_WORKER },
      },
    },
  });
}

function filesOf(site: string): { url: string; revision: string | null }[] {
  return readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== SERVICE_WORKER && entry.name !== PROGRAM)
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => {
      const url = relative(site, path).replaceAll(sep, "/");
      const digest = createHash("sha256").update(readFileSync(path)).digest("hex");
      return { url, revision: url.startsWith("assets/") ? null : digest };
    });
}
