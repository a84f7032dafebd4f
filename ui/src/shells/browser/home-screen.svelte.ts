/** The site as an app on a device's Home Screen. */

import type { HomeScreen } from '../../shell';

/** Only the site's page has a manifest. */
const isSite = document.querySelector('link[rel=manifest]') !== null;
/** Apple's own flag for a page that was opened from its icon. A Mac has it too, but no touch screen. */
const standalone = navigator.maxTouchPoints > 0 ? (Reflect.get(navigator, 'standalone') as unknown) : undefined;
let worksOffline = $state(isSite && Boolean(navigator.serviceWorker?.controller));

export const homeScreen: HomeScreen | null =
  isSite && typeof standalone === 'boolean'
    ? {
        isOpenedFromIcon: standalone,
        get worksOffline() {
          return worksOffline;
        },
      }
    : null;

/** Has the browser keep the site for use with no network. */
export async function keepSite(): Promise<void> {
  if (!isSite || !navigator.serviceWorker) return;
  const register = (): Promise<unknown> => navigator.serviceWorker.register('service-worker.js');
  // A browser does not try again by itself if the network went while it was fetching the site.
  addEventListener('online', register);
  await register();
  await navigator.serviceWorker.ready;
  worksOffline = true;
}
