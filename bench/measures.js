// What the benchmarks in Chromium report.
import { readFileSync } from "node:fs";

/**
 * @param {string} what
 * @param {string} measured
 * @param {string} aim
 */
export function report(what, measured, aim) {
  console.log(`| ${what} | ${measured} | ${aim} |`);
}

/**
 * The median and the 95th percentile.
 * @param {number[]} times
 */
export function spread(times, digits = 0) {
  const at = (/** @type {number} */ share) =>
    times.toSorted((a, b) => a - b)[Math.floor(share * times.length)].toFixed(digits);
  return `${at(0.5)} ms (95%: ${at(0.95)})`;
}

/**
 * From now on, collects how long the page's worker takes over each job. It is timed in the worker, since a
 * reply then waits for the page to draw the new text.
 * @param {import("@playwright/test").Page} page
 */
export function workerTimes(page) {
  return page.workers()[0].evaluateHandle(() => {
    /** @type {number[]} */
    const times = [];
    // This runs after the worker's own listener, which does the job.
    self.onmessage = (order) => times.push(performance.now() - order.timeStamp);
    return times;
  });
}

/**
 * Opens a document as a saved file.
 * @param {import("@playwright/test").Page} page
 * @param {object} document
 */
export function openDocument(page, document) {
  const buffer = Buffer.from(JSON.stringify({ format: "sumlens-document", version: 2, document }));
  const file = { name: "bench.sumlens.json", mimeType: "application/json", buffer };
  return page.locator(":is(.source, .given) input[type=file]").first().setInputFiles(file);
}

/**
 * The peak resident memory of the tab's process, worker included, where Linux tells it.
 * @param {import("@playwright/test").Browser} browser
 */
export async function peakMemory(browser) {
  if (process.platform !== "linux") return "not measured";
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]));
  return `${(Math.max(...peaks) / 1000).toFixed(0)} MB`;
}

const TYPED = " and the river rose over the old harbour wall";

/**
 * Types at the end of a box, and times each key to the frame that shows it or, with `untilScored`, its scores.
 * @param {import("@playwright/test").Page} page
 * @param {string} selector
 * @param {boolean} untilScored
 */
export async function keystrokes(page, selector, untilScored) {
  await page.focus(selector);
  await page.keyboard.press("Control+End");
  await page.waitForTimeout(1000);
  const times = await page.evaluateHandle((untilScored) => {
    /** @type {number[]} */
    const times = [];
    const time = (/** @type {Event} */ event) => {
      const waiting = () => untilScored && document.querySelector('[aria-busy="true"]');
      const look = () =>
        waiting()
          ? requestAnimationFrame(look)
          : setTimeout(() => times.push(performance.now() - event.timeStamp));
      addEventListener("input", () => requestAnimationFrame(look), { once: true });
    };
    document.onkeydown = time;
    return times;
  }, untilScored);
  await page.keyboard.type(TYPED, { delay: 150 });
  await page.waitForTimeout(1000);
  return times.jsonValue();
}

/**
 * Switches matching by meaning on, and waits for the model.
 * @param {import("@playwright/test").Page} page
 */
export async function loadModel(page) {
  await page.getByRole("checkbox", { name: "Match by meaning" }).check();
  await page.getByRole("button", { name: /^Load the model/ }).click();
  await page.getByText("Matching by meaning, on your device").waitFor();
}
