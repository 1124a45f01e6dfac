// The release site's size, its delay from keystroke to scores, and typing in a book-length source.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions, root, serve } from "../tests/support/site.js";
import { Corpus } from "./corpus.js";
import { keystrokes, peakMemory, report, spread } from "./measures.js";

const corpus = new Corpus(2);
const site = await serve();

/**
 * A fresh browser on a source with four references and a candidate of 100 words each.
 * @param {number} sourceWords
 */
async function playground(sourceWords) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1366, height: 768 } });
  await page.goto(site.url);
  const words = corpus.words(sourceWords);
  const source = corpus.prose(words, " ", "\n\n");
  await page
    .locator(".source input[type=file]")
    .setInputFiles({ name: "source.txt", mimeType: "text/plain", buffer: Buffer.from(source) });
  for (const box of ["#candidate", "#reference-1", "#reference-2", "#reference-3", "#reference-4"]) {
    await page.fill(box, corpus.prose(corpus.summaryOf(words.slice(0, 400), 100)));
  }
  return { browser, page, source };
}

console.log("| The page | Measured | Aim |\n|:--|--:|--:|");
const MODULES = {
  language: /language|wordnet/,
  batch: /batch-view/,
  learn: /learn-view/,
  documents: /documents/,
  offline: /^(offline|service-worker|meaning|models)\./,
  model: /^meaning.[^.]+\./,
  unloaded: /^(meaning|CREDITS\.md)$/,
};
const moduleOf = (/** @type {string} */ file) =>
  Object.entries(MODULES).find(([, pattern]) => pattern.test(file))?.[0] ?? "first";
for (const [what, module, aim] of [
  ["First load, gzipped, worker included", "first", "1,200 KB at most"],
  ["The language layer and WordNet, gzipped, loaded on demand", "language", "none"],
  ["Learn, gzipped, loaded on demand", "learn", "none"],
  ["Batch, gzipped, loaded on demand", "batch", "none"],
  ["The readers of documents, gzipped, loaded on demand", "documents", "none"],
  ["The model and its module, gzipped, loaded when asked for", "model", "none"],
]) {
  const files = readdirSync(`${root}/dist`, { recursive: true, encoding: "utf8" }).filter(
    (file) => moduleOf(file) === module,
  );
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`${root}/dist/${file}`)).length, 0);
  report(what, `${(bytes / 1000).toFixed(0)} KB`, aim);
}

/** From the first request to the first scores, over a link of 10 Mbit/s and 40 ms from a host that compresses. */
async function firstScores() {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ serviceWorkers: "block" });
  const conditions = {
    offline: false,
    latency: 40,
    downloadThroughput: 10e6 / 8,
    uploadThroughput: 10e6 / 8,
  };
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", conditions);
  await page.goto(compressed.url, { waitUntil: "commit" });
  const time = await page.waitForFunction(() => document.querySelector("[data-score]") && performance.now());
  const ms = Number(await time.jsonValue());
  await browser.close();
  return ms;
}

const folder = mkdtempSync(`${tmpdir()}/sumlens-`);
for (const file of readdirSync(`${root}/dist`).filter((file) => moduleOf(file) === "first")) {
  writeFileSync(`${folder}/${file}.gz`, gzipSync(readFileSync(`${root}/dist/${file}`)));
}
const compressed = await serve(folder);
const firstVisits = [];
for (let visit = 0; visit < 9; visit++) firstVisits.push(await firstScores());
report("First visit to live scores, at 10 Mbit/s", spread(firstVisits), "2,000 ms");
compressed.close();
rmSync(folder, { recursive: true });

const article = await playground(1000);
for (const box of ["candidate", "reference-1", "source"]) {
  report(
    `Key to scores drawn, 1,000-word source, typing in ${box}`,
    spread(await keystrokes(article.page, `#${box}`, true)),
    "20 ms",
  );
}
await article.browser.close();

const { browser, page, source } = await playground(100_000);
await page.getByRole("button", { name: "JS divergence" }).click();
report(
  "Key to letter drawn, 100,000-word source, typing in candidate",
  spread(await keystrokes(page, "#candidate", false)),
  "smooth",
);
const inSource = await keystrokes(page, "#source", false);
report("Peak memory of that tab", await peakMemory(browser), "500 MB");
await page.goto("about:blank");
await page.setContent(`<textarea spellcheck="false" cols="50" rows="20">${source}</textarea>`);
report(
  "The same, typing in the source",
  spread(inSource),
  `a bare textarea: ${spread(await keystrokes(page, "textarea", false))}`,
);
await browser.close();
site.close();
