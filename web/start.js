// Starts the page. It is a file, since the content security policy allows no inline script.

/** Keeping the site for offline use downloads megabytes, which must not hold up the first scores. */
const OFFLINE_DELAY_MS = 3000;

const { glue, module } = /** @type {HTMLElement} */ (document.querySelector("script[data-glue]")).dataset;
await (await import(String(glue))).default({ module_or_path: module });
// Browsers have no service workers for an address without HTTPS, localhost aside.
if (navigator.serviceWorker) setTimeout(() => import("./offline.js").catch(() => {}), OFFLINE_DELAY_MS);
