/** Makes the site work offline. Only the playground asks for this, never a page with an embed. */
export function keepForOffline(): void {
  // There is no service worker while developing, nor on a site without HTTPS.
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("service-worker.js").catch((error: unknown) => {
    console.warn("mirstep will not work offline.", error);
  });
}
