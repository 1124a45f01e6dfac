// Starts the page. It is a file, since the content security policy allows no inline script.

/** Keeping the site for offline use downloads megabytes, which must not hold up the first scores. */
const OFFLINE_DELAY_MS = 3000;

const element = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));
const release = new URL(import.meta.url).search;
const { glue, module } = element("script[data-glue]").dataset;
const isEmbedded = new URLSearchParams(location.search).has("embed");
document.documentElement.toggleAttribute("data-embedded", isEmbedded);

/**
 * After a panic the page no longer draws, so it says so and takes no more typing.
 * @param {unknown} error
 */
function stopOnPanic(error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  element("#stopped").hidden = false;
  for (const box of document.querySelectorAll("textarea")) box.readOnly = true;
  element("#reload").onclick = () => location.reload();
  element("#reload-example").onclick = async () => {
    (await import(`./tab.js${release}`)).tab.remember("document", "");
    location.reload();
  };
}
addEventListener("error", ({ error }) => stopOnPanic(error));
addEventListener("unhandledrejection", ({ reason }) => stopOnPanic(reason));

try {
  const [{ default: init }, { site }] = await Promise.all([
    import(String(glue)),
    import(`./site.js${release}`),
    import(`./tab.js${release}`).then(({ tab }) => tab.ready),
  ]);
  await init({ module_or_path: module });
  // Browsers have no service workers for an address without HTTPS, localhost aside.
  if (!isEmbedded && navigator.serviceWorker)
    setTimeout(() => site.import("offline.js").catch(() => {}), OFFLINE_DELAY_MS);
} catch {
  element("#starting").hidden = true;
  element("#unloaded").hidden = false;
  // A reload keeps a share link in the address, and makes the browser forget a failed import.
  element("#unloaded button").onclick = () => location.reload();
}
