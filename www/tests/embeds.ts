/** A page that hosts `<mir-step>`, from another origin and under a strict security policy. */

import { Embed, expect, test as base } from "./hosts.js";
import { input } from "./playground.js";

export { expect };

export const MIR = input("two-pairs.mir");
export const ONE_PAIR = MIR.replace(/ +%[34]:.*\n|, implicit %[34]/g, "");

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
export const block = (attributes: string, text = MIR) =>
  `<mir-step ${attributes}><pre><code>${escaped(text)}</code></pre></mir-step>`;

const HOST_STYLES = `
  html { font-size: 10px }
  body { max-width: 760px; margin: auto; font-size: 16px; text-transform: uppercase }
  pre { white-space: pre-wrap }
  button, a { display: none }
  .night { background: #111; color: #ddd }
  .grey { color: #999 }
  .fading { transition: background-color 0.3s }
  .fading.dusk { background-color: #111 }
  .far { height: 200vh }`;

const HOST_SCRIPT = `
  window.heard = [];
  for (const name of ["mirstep-run", "mirstep-step", "keydown"])
    addEventListener(name, ({ detail, key }) => heard.push({ name, detail: key ?? detail }));`;

export const test = base.extend<{ visit: (body: string) => Promise<(index?: number) => Embed> }>({
  visit: async ({ page, serve, publish }, use) => {
    const site = await serve("dist");
    const policy = `default-src 'self' ${site}; script-src 'self' ${site} 'wasm-unsafe-eval';
      worker-src blob: ${site}; style-src-attr 'unsafe-inline'`;
    await use(async (body) => {
      const host = await publish({
        "index.html": `<!doctype html><html lang="en"><title>Host</title>
          <meta http-equiv="Content-Security-Policy" content="${policy}">
          ${body.includes("mirstep-figure") ? `<link rel="stylesheet" href="${site}mir-step.css">` : ""}
          <link rel="stylesheet" href="host.css"><script src="host.js"></script>
          <script type="module" src="${site}mir-step.js"></script>
          <main><h1>Host</h1>${body}</main>`,
        "host.css": HOST_STYLES,
        "host.js": HOST_SCRIPT,
        "two-pairs.mir": MIR,
      });
      await page.goto(host);
      return (index = 0) => new Embed(page.locator("mir-step").nth(index));
    });
  },
});

export const heard = (page, wanted: string) =>
  page.evaluate(
    (wanted) => window.heard.filter(({ name }) => name === wanted).map(({ detail }) => detail),
    wanted,
  );
