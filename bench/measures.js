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
