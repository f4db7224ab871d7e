/**
 * Keeps one whole release for use offline, and answers for no other address.
 *
 * Files whose names never change come from the network while there is one, so a new release shows
 * at once. This worker does not hurry to replace the last: open tabs may yet need that one's files.
 */

import { addRoute, precache, PrecacheFallbackPlugin } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

/** Every file of the site. Those with a hash in their name have no revision. */
declare const RELEASE: { url: string; revision: string | null }[];

const PATIENCE_SECONDS = 4;

/** A host that answers with an error is as good as offline. */
const errorsAsFailures = {
  fetchDidSucceed: ({ response }: { response: Response }): Promise<Response> =>
    response.status < 400
      ? Promise.resolve(response)
      : Promise.reject(new Error(`The host answered ${response.status}.`)),
};

precache(RELEASE);
for (const { url: file } of RELEASE.filter(({ revision }) => revision !== null)) {
  const { pathname } = new URL(file, location.href);
  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && url.pathname.replace(/\/$/, "/index.html") === pathname,
    new NetworkOnly({
      networkTimeoutSeconds: PATIENCE_SECONDS,
      plugins: [errorsAsFailures, new PrecacheFallbackPlugin({ fallbackURL: file })],
    }),
  );
}
addRoute();
