// Lets a page that has been opened once work with the network off. Work is never kept here.
//
// Each folder in files/ is named after its contents, and a page names the folders that it needs. So
// those files never change and releases cannot mix. This script's query lists the current folders.

/** @type {any} */
const worker = self;
const ROOT = worker.registration.scope;
const CACHE = `cosmos-lab ${ROOT}`;
const CURRENT = new URLSearchParams(location.search);
const PATIENCE_MS = 4000;

/** @param {string} url */
const plain = (url) => url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");

/** @param {string} url */
const folderOf = (url) =>
  url.startsWith(`${ROOT}files/`) ? url.slice(ROOT.length).split("/")[1] : "";

/** @param {string} url JupyterLite has a service worker of its own, and the PDFs are large. */
const isOurs = (url) =>
  url.startsWith(ROOT) && !url.startsWith(`${ROOT}lab/`) && !url.endsWith(".pdf");

/** @param {string} url */
const cached = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => {});

/**
 * @param {string} url
 * @param {Response} response is used up. A copy that nobody read would stay whole in memory.
 */
async function keep(url, response) {
  if (response.status !== 200 || response.redirected) return;
  const type = response.headers.get("Content-Type");
  try {
    if (type?.startsWith("text/html") && !(await isCurrentPage(url, response.clone()))) return;
    await (await caches.open(CACHE)).put(url, response);
  } catch {} // the storage is full, or the download was cut short
}

/**
 * And not another release's, nor a network's sign-in page, which may come in place of anything.
 * @param {string} url
 * @param {Response} page
 */
async function isCurrentPage(url, page) {
  const named = Array.from((await page.text()).matchAll(/files\/([0-9a-f]{12})\//g));
  return !folderOf(url) && named.length > 0 && named.every(([, folder]) => CURRENT.has(folder));
}

/** In place of a page that has never been opened here. It can fetch nothing, not even styles. */
function needsNetwork() {
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    <title>No network · Cosmos Lab</title><link rel="icon" href="data:,">
    <body style="margin: 25vh 20px; background: #0b1233; color: #f2f5ff; font: 18px system-ui; text-align: center">
    <h1>This page needs the network</h1>
    <p>This computer has not opened it before. Lessons that it has opened still work.</p>
    <p><a href="javascript:location.reload()" style="color: #ffd166">Try again</a> · <a href="${ROOT}" style="color: #ffd166">All the lessons</a></p>`;
  return new Response(page, {
    status: 503,
    headers: { "Content-Type": "text/html; charset=utf-8" },
  });
}

/** @param {any} event */
async function answer(event) {
  const url = plain(event.request.url);
  const kept = await cached(url);
  if (kept && folderOf(url)) return kept;
  const fresh = fetch(event.request).then((response) => {
    if (folderOf(url)) event.waitUntil(keep(url, response.clone()));
    return response;
  });
  if (!kept) return event.request.mode === "navigate" ? fresh.catch(needsNetwork) : fresh;
  const isRefused = (/** @type {Response} */ { status }) => status === 403 || status >= 500;
  const late = new Promise((done) => setTimeout(done, PATIENCE_MS, kept));
  return Promise.race([fresh.then((it) => (isRefused(it) ? kept : it)).catch(() => kept), late]);
}

/** Their pages go too, since those name files that have gone. */
async function dropEarlierReleases() {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    const page = url.endsWith(".html") && (await cache.match(url, { ignoreVary: true }));
    const folder = folderOf(url);
    const isOld = page ? !(await isCurrentPage(url, page)) : folder && !CURRENT.has(folder);
    if (isOld) await cache.delete(url, { ignoreVary: true });
  }
}

/** @param {string[]} urls A page is kept only after all its files. */
async function keepAll(urls) {
  const ours = urls.map(plain).filter(isOurs);
  for (const url of ours.filter(folderOf)) {
    if (!(await cached(url))) await keep(url, await fetch(url, { cache: "force-cache" }));
  }
  for (const url of ours.filter((each) => !folderOf(each))) await keep(url, await fetch(url));
}

let jobs = Promise.resolve();

/** @param {() => Promise<void>} job A page's message can arrive while this worker is activating. */
function inTurn(job) {
  jobs = jobs.then(job).catch(() => {}); // with no network or no storage, less is kept
  return jobs;
}

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(inTurn(dropEarlierReleases).then(() => worker.clients.claim()));
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(inTurn(() => keepAll(event.data)));
worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && isOurs(plain(url))) event.respondWith(answer(event));
};
