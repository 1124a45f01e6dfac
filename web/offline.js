// Installs the service worker, and says at the foot of the page what works without a network.

/** @type {typeof import("./meaning.js")} */
const model = await import(`./meaning.js${new URL(import.meta.url).search}`);

document.head.append(
  Object.assign(document.createElement("link"), { rel: "stylesheet", href: "offline.css" }),
);
const foot = document.createElement("aside");
foot.className = "offline";
foot.setAttribute("aria-label", "Offline use");
const status = foot.appendChild(document.createElement("p"));
status.setAttribute("aria-live", "polite");
status.tabIndex = -1;
const button = document.createElement("button");
let isFetching = false;

/**
 * @param {string} text
 * @param {[string, () => unknown]} [action]
 */
function say(text, action) {
  if (!foot.isConnected) document.body.append(foot);
  status.textContent = text;
  if (!action) return button.remove();
  button.textContent = action[0];
  button.onclick = () => {
    status.focus();
    action[1]();
  };
  if (!button.isConnected) foot.append(button);
}

/**
 * @param {ServiceWorker | null} worker
 * @param {string} order
 * @param {string[]} [addresses]
 * @returns {Promise<unknown>}
 */
function ask(worker, order, addresses) {
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage([order, addresses], [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.value));
  });
}

/** @param {ServiceWorkerRegistration} registration */
async function report(registration, preface = "") {
  const { active, waiting } = registration;
  const bytes = Number(await ask(active, "missingBytes")) + (await model.missingBytes());
  if (isFetching) return;
  foot.classList.toggle("news", Boolean(waiting));
  if (waiting) {
    say("A new version of Sumlens is ready.", ["Reload to use it", () => update(registration)]);
  } else if (bytes === 0) {
    say("All of Sumlens works here without a network.");
  } else {
    const label = `Get the rest for offline use (${Math.ceil(bytes / 1e6)} MB)`;
    say(`${preface}Every view works here without a network, as does whatever you have used once.`, [
      label,
      () => fetchRest(registration),
    ]);
  }
}

/** @param {ServiceWorkerRegistration} registration */
async function fetchRest(registration) {
  let preface = "";
  isFetching = true;
  say("Getting the rest…");
  try {
    await ask(registration.active, "keepAll");
    if (await model.missingBytes()) await model.keep(await model.fetchFiles(() => {}));
  } catch {
    preface = "Some of it could not be downloaded or stored. ";
  }
  isFetching = false;
  await report(registration, preface);
}

/** @param {ServiceWorkerRegistration} registration */
async function update(registration) {
  // Leaving the page saves the work.
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  if (!(await ask(registration.waiting, "takeOver"))) {
    status.textContent = "Close your other Sumlens tabs first, so that none mixes two versions.";
  }
}

/** @param {ServiceWorkerRegistration} registration */
async function watch(registration) {
  await navigator.serviceWorker.ready;
  const onInstalled = () =>
    registration.installing?.addEventListener("statechange", () => report(registration));
  registration.onupdatefound = onInstalled;
  onInstalled();
  // On a first visit, a heavy part may have come before there was a worker to keep it.
  const onUsed = (/** @type {PerformanceObserverEntryList} */ list) => {
    const addresses = list.getEntries().map(({ name }) => name);
    if (addresses.every((it) => it.endsWith("bytes.txt"))) return;
    const refresh = () => report(registration);
    ask(registration.active, "used", addresses).then(refresh, refresh);
  };
  new PerformanceObserver(onUsed).observe({ type: "resource", buffered: true });
}

navigator.serviceWorker.register("service-worker.js").then(
  (registration) => registration && watch(registration),
  () => say("This browser does not let Sumlens work without a network."),
);
