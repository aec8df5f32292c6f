// JupyterLite takes any service worker of the origin for its own. It would unregister the one that
// lets the site's pages work offline, or rely on it for files. So show it only its own.

if (navigator.serviceWorker) {
  const workers = navigator.serviceWorker;
  const lab = new URL("..", location.href).href;
  const all = workers.getRegistrations.bind(workers);
  workers.getRegistrations = async () => (await all()).filter(({ scope }) => scope === lab);
  workers.getRegistration = async () => (await workers.getRegistrations())[0];
}
