const triedIsolation = 'exprism-reloaded-for-threads';

/**
 * Registers the service worker. The page reloads, only while nothing would be lost, to gain threads on a
 * host that sets no headers, and to move to a new release.
 */
export async function installServiceWorker(isEmpty: () => boolean): Promise<void> {
  // In a cross-site frame, registering hangs and isolation is not on offer.
  if (window.top !== window || !navigator.serviceWorker) return;
  const { serviceWorker } = navigator;
  const wasControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => wasControlled && isEmpty() && location.reload());

  const registration = await serviceWorker.register('service-worker.js');
  const offerUpdate = () => isEmpty() && registration.waiting?.postMessage('take over');
  const watchInstall = () => registration.installing?.addEventListener('statechange', offerUpdate);
  registration.addEventListener('updatefound', watchInstall);
  watchInstall();
  offerUpdate();

  const { active } = await serviceWorker.ready;
  if (crossOriginIsolated) {
    sessionStorage.removeItem(triedIsolation);
  } else if (isEmpty() && !sessionStorage.getItem(triedIsolation)) {
    sessionStorage.setItem(triedIsolation, 'yes');
    location.reload();
    return;
  }
  // After a pause, so that the download does not compete with the first screen.
  setTimeout(() => active?.postMessage('store'), 1500);
}
