// Every stated limit, just at it and just past it, in the command and the page. Usage: node bench/limits.js [PART OF A NAME]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions, serve, target } from "../tests/support/site.js";
import { TRIALS } from "./limit-trials.js";
import { peakMemory } from "./measures.js";

/** @typedef {import("./limit-trials.js").Trial} Trial */
/** @typedef {{message: string, note?: string}} Outcome An empty message means that the input was taken. */

const [MAX_SECONDS, MAX_MEGABYTES] = [120, 2000];
const [folder, site] = [mkdtempSync(`${tmpdir()}/sumlens-limits-`), await serve()];

/**
 * @param {string[]} words
 * @returns {Outcome}
 */
function inCommand(...words) {
  const capped = `ulimit -d ${MAX_MEGABYTES * 1000} && exec "$@"`;
  const run = spawnSync("bash", ["-c", capped, "-", `${target}/release/sumlens`, ...words], {
    encoding: "utf8",
    timeout: MAX_SECONDS * 1000,
  });
  return { message: run.status === 0 ? "" : `${run.stdout}${run.stderr}${run.signal ?? ""}` };
}

/**
 * @param {Trial["kind"]} kind
 * @param {string} path
 * @param {string | Uint8Array} content
 * @returns {Promise<Outcome & {start: number}>}
 */
async function inPage(kind, path, content) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(MAX_SECONDS * 1000);
  await page.goto(site.url + (kind === "table" ? "#/batch" : ""));
  await page.waitForSelector(kind === "table" ? ".start" : '[aria-busy="false"] [data-score]');
  const freezes = await page.evaluateHandle(() => {
    const times = [0];
    const observer = new PerformanceObserver((list) =>
      times.push(...list.getEntries().map((it) => it.duration)),
    );
    observer.observe({ type: "longtask" });
    return times;
  });
  const state = () => page.evaluate(() => document.querySelector("[data-score]")?.getAttribute("data-value"));
  const [before, start] = [await state(), performance.now()];
  if (kind === "link") await page.goto(site.url + content);
  else await page.locator(":is(.source, .start) input[type=file]").first().setInputFiles(path);
  const message = await page
    .waitForFunction((before) => {
      const alerts = [...document.querySelectorAll('main [role="alert"]')].map((it) => it.textContent);
      const refusal = alerts.find((text) => text);
      const score = document.querySelector('[aria-busy="false"] [data-score]')?.getAttribute("data-value");
      const source = /** @type {HTMLTextAreaElement | null} */ (document.querySelector("#source"))?.value;
      const isTaken = document.querySelector(".setup") || (score && (score !== before || source === "word"));
      return refusal ? [refusal] : isTaken && [""];
    }, before)
    .then(async (found) => String(await found.jsonValue()), String);
  const [end, freeze] = [performance.now(), Math.max(...(await freezes.jsonValue()))];
  const note = `${await peakMemory(browser)}, still for ${(freeze / 1000).toFixed(1)} s`;
  await browser.close();
  return { message, note, start: start + performance.now() - end };
}

/**
 * @param {Trial} trial
 * @param {"command" | "page"} where
 * @param {boolean} isPast
 */
async function attempt({ kind, file, make, refusal }, where, isPast) {
  const [path, made] = [`${folder}/${file}`, make(Number(isPast))];
  const content = kind === "texts" ? JSON.stringify(where === "page" ? saved(made) : made) : made;
  writeFileSync(path, content);
  const words =
    kind === "table" ? ["batch", path, "-m", "rouge1", "--output", `${folder}/out.csv`] : ["score", path];
  const start = performance.now();
  const outcome = { start, ...(where === "page" ? await inPage(kind, path, content) : inCommand(...words)) };
  const seconds = `${((performance.now() - outcome.start) / 1000).toFixed(1)} s`;
  const isRight = isPast ? outcome.message.includes(refusal) : outcome.message === "";
  if (!isRight) process.exitCode = 1;
  return [seconds, outcome.note, isRight ? "" : `WRONG: ${outcome.message || "taken"}`]
    .filter(Boolean)
    .join(", ");
}

/** @param {import("./limit-trials.js").Texts} texts */
function saved({ source, references, candidate, candidates = [candidate] }) {
  const entries = (/** @type {string[]} */ texts) => texts.map((text) => ({ text }));
  const document = { source, references: entries(references), candidates: entries(candidates) };
  return { format: "sumlens-document", version: 2, document };
}

console.log("| Limit | In the | At it: taken | Past it: refused |\n|:--|:--|--:|--:|");
for (const trial of TRIALS.filter(({ name }) => name.includes(process.argv[2] ?? ""))) {
  for (const where of trial.places) {
    const cells = [await attempt(trial, where, false), await attempt(trial, where, true)];
    console.log(`| ${trial.name} | ${where} | ${cells.join(" | ")} |`);
  }
}
site.close();
rmSync(folder, { recursive: true });
