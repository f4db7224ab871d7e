/** Adds the course to the site. Its pages exist only in memory until Vite has bundled them. */

import { relative, resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { figureStyles } from "../../build/prerendering.js";
import { theme } from "../../src/components/common/theme.js";
import { tokenStyles } from "../../src/syntax/highlight.js";
import { LESSONS } from "./lessons.js";
import { pages } from "./pages.js";

const STYLESHEET = normalizePath(resolve("www/course/page/course.css"));

/** The components' palette and syntax colours, for a document with no shadow root. */
const sharedStyles = theme.cssText.replace(":host", "body") + tokenStyles.cssText + figureStyles();

function building(): Plugin {
  let site = new Map<string, string>();
  const pageAt = (id: string): string | undefined => site.get(normalizePath(relative(".", id)));
  return {
    name: "course-pages",
    apply: "build",
    enforce: "pre",
    config() {
      site = pages();
      const input = Object.fromEntries([...site.keys()].map((path) => [path, path]));
      return { build: { rolldownOptions: { input } } };
    },
    resolveId: (id) => (site.has(id) ? normalizePath(resolve(id)) : null),
    load: pageAt,
  };
}

function serving(): Plugin {
  return {
    name: "course-server",
    configureServer(server) {
      server.watcher.on("change", (file) => {
        if (file.startsWith(LESSONS)) server.ws.send({ type: "full-reload" });
      });
      server.middlewares.use("/course/", (request, response, next) => {
        const file = /[^/?]+\.html/.exec(request.url?.split("?")[0] ?? "")?.[0] ?? "index.html";
        const html = pages().get(`course/${file}`);
        if (html === undefined) {
          next();
          return;
        }
        server
          .transformIndexHtml(`/course/${file}`, html)
          .then((page) => response.setHeader("Content-Type", "text/html").end(page), next);
      });
    },
  };
}

function styling(): Plugin {
  return {
    name: "course-theme",
    enforce: "pre",
    transform: (css, id) => (id.split("?")[0] === STYLESHEET ? css + sharedStyles : null),
  };
}

export function course(): Plugin[] {
  return [building(), serving(), styling()];
}
