// On its first visit, JupyterLite unregisters every service worker of the origin, and so the one
// that lets the site's pages work offline. Show it only its own.

if (navigator.serviceWorker) {
  const lab = new URL("..", location.href).href;
  const all = navigator.serviceWorker.getRegistrations.bind(navigator.serviceWorker);
  navigator.serviceWorker.getRegistrations = async () =>
    (await all()).filter(({ scope }) => scope.startsWith(lab));
}
