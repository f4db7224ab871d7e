/**
 * Makes the site work offline. `root` leads from the page to the site's top folder. Only the site's
 * own pages ask for this, never someone else's page with an embed.
 */
export function registerServiceWorker(root: string): void {
  // There is no service worker while developing, nor on a site without HTTPS.
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register(`${root}service-worker.js`).catch((error: unknown) => {
    console.warn("mirstep will not work offline.", error);
  });
}
