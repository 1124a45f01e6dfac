// Reads JSON requests, one a line, and adds to each the analysis that the release site's language worker
// makes of its candidate.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../tests/support/site.js";

const requests = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const questions = requests.map((it) => ({
  text: it.candidate,
  spelling: it.source,
  grammar: true,
  tags: true,
  pronouns: true,
}));
const [site, browser] = [await serve(), await chromium.launch(launchOptions)];
const page = await browser.newPage();
await page.goto(`${site.url}worker-loader.js`);
const analyses = await page.evaluate(async (questions) => {
  const worker = new Worker("worker-loader.js", { name: "language" });
  const ask = (/** @type {unknown} */ message) =>
    new Promise((resolve, reject) => {
      [worker.onmessage, worker.onerror] = [
        ({ data: [json] }) => resolve(new TextDecoder().decode(json)),
        reject,
      ];
      worker.postMessage(message);
    });
  await ask(["./sumlens-language-worker.js", "./sumlens-language-worker_bg.wasm", []]);
  return JSON.parse(await ask([new TextEncoder().encode(JSON.stringify(questions))])).Done.analyses;
}, questions);
for (const [at, request] of requests.entries())
  console.log(JSON.stringify({ ...request, analysis: analyses[at] }));
await browser.close();
site.close();
