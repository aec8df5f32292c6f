// A page's kernel lasts as long as the page. This runs before Voilà's own script.

// The server calls this while a slow cell runs, to keep the connection open.
Object.assign(window, { voila_heartbeat() {} });

// Voilà ends the kernel as soon as the page is asked to close, even if the student is then warned
// of work not downloaded, and stays. So move that one listener to when the page really goes.
const listen = window.addEventListener.bind(window);
/** @type {(type: string, listener: any, options?: any) => void} */
window.addEventListener = (type, listener, options) => {
  const endsKernel = type === "beforeunload" && String(listener).includes("api/shutdown");
  listen(endsKernel ? "pagehide" : type, listener, options);
};

// The Back button may bring back a page whose kernel has ended.
listen("pageshow", (event) => event.persisted && location.reload());
