// Batch in Chromium: a corpus, a class and a very long table. Then the paper's grader, in the command.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { chromium } from "@playwright/test";
import * as jsRouge from "js-rouge";
import { launchOptions, root, serve, target } from "../tests/support/site.js";
import { Corpus } from "./corpus.js";
import { peakMemory, report, spread } from "./measures.js";

/** @typedef {import("@playwright/test").Page} Page */

const folder = mkdtempSync(`${tmpdir()}/sumlens-batch-`);
const site = await serve();
const corpus = new Corpus(7);
const seconds = (/** @type {number} */ ms) => `${(ms / 1000).toFixed(1)} s`;

/**
 * @param {string} name
 * @param {object[]} rows
 */
function save(name, rows) {
  writeFileSync(`${folder}/${name}`, rows.map((row) => JSON.stringify(row)).join("\n"));
  return `${folder}/${name}`;
}

/** @param {() => unknown} work */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {string[]} words */
const command = (...words) =>
  timed(() => execFileSync(`${target}/release/sumlens`, words, { stdio: "ignore" }));

/**
 * Opens a file in a fresh browser, lets `prepare` fill in the preview, and times the scoring.
 * @param {string} path
 * @param {(page: Page) => Promise<unknown>} prepare
 */
async function scoreInBrowser(path, prepare) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(300_000);
  await page.goto(`${site.url}#/batch`);
  await page.waitForSelector(".start");
  const reading = await timed(async () => {
    await page.setInputFiles(".start input[type=file]", path);
    await page.waitForSelector(".setup");
  });
  await prepare(page);
  const scoring = await timed(async () => {
    await page.click(".go .primary");
    await page.waitForSelector('.batch[aria-busy="false"] .grid');
  });
  return { browser, page, reading, scoring };
}

/** @param {number} length of the source, in words */
function article(length) {
  const words = corpus.words(length);
  const [source, reference, candidate] = [words, corpus.summaryOf(words, 55), corpus.summaryOf(words, 60)];
  return {
    source: corpus.prose(source),
    reference: corpus.prose(reference),
    candidate: corpus.prose(candidate),
  };
}

/**
 * Real English, since invented words would all be misspellings: the example class's sentences in new
 * combinations, with a letter dropped from every twentieth word.
 * @param {number} count
 */
function students(count) {
  const lines = readFileSync(`${root}/web/examples/class.tsv`, "utf8").trim().split("\n").slice(1);
  const sentences = lines.flatMap((line) => line.split("\t")[1]?.match(/[^.]+\./g) ?? []);
  return Array.from({ length: count }, (_, student) => {
    const own = Array.from(
      { length: 2 + (student % 7) },
      (_, at) => sentences[(student * 31 + at * (1 + (student % 13))) % sentences.length],
    );
    const misspell = (/** @type {string} */ word, /** @type {number} */ at) =>
      (at + student) % 20 === 0 ? word.slice(0, 1 + (student % 5)) + word.slice(2 + (student % 5)) : word;
    return {
      summary: own.join(" ").split(/ +/).map(misspell).join(" "),
      grade: own.length + (student % 3) - 1,
    };
  });
}

console.log("| Batch | Measured | Aim |\n|:--|--:|--:|");
const articles = Array.from({ length: 10_000 }, () => article(700));
const news = save("news.jsonl", articles);
const rouge = await scoreInBrowser(news, async (page) => {
  await page.getByText("Scores and settings").click();
  for (const name of ["Pyramid", "Summary accuracy", "JS divergence", "Length and copying"]) {
    await page.getByRole("checkbox", { name }).uncheck();
  }
});
await rouge.browser.close();
const peer = await timed(() => {
  const options = { tokenizer: (/** @type {string} */ text) => text.toLowerCase().match(/[a-z0-9]+/g) ?? [] };
  for (const { candidate, reference } of articles) {
    for (const n of [1, 2]) jsRouge.n(candidate, reference, { ...options, n });
    jsRouge.l(candidate, reference, { ...options, segmenter: (/** @type {string} */ text) => [text] });
  }
});
report("10,000 articles: from the file to its preview", seconds(rouge.reading), "");
report(
  "ROUGE-1, -2, -L and -Lsum, drawn and saved",
  `${seconds(rouge.scoring)}, ${(peer / rouge.scoring).toFixed(1)} × as fast as js-rouge in Node`,
  "5 s",
);
const four = await scoreInBrowser(news, async () => {});
const memory = await peakMemory(four.browser);
await four.browser.close();
report("All four scores", `${seconds(four.scoring)}, ${memory}`, "60 s");
report(
  "The same in `sumlens batch`, reading and writing included",
  seconds(await command("batch", news)),
  "",
);

const { source } = JSON.parse(readFileSync(`${root}/web/examples/school.json`, "utf8")).document;
const graded = students(120).map((row, at) => (at < 40 ? row : { summary: row.summary }));
const lesson = await scoreInBrowser(save("class.jsonl", graded), (page) =>
  page.fill("#shared-source", source),
);
await lesson.page.getByText("From 40 grades").waitFor();
report("120 summaries analysed, and a grader trained on 40", seconds(lesson.scoring), "15 s");
const retraining = await timed(async () => {
  await lesson.page.fill("#grade-0", "");
  await lesson.page.getByText("From 39 grades").waitFor();
});
report("From a grade typed to new suggestions", seconds(retraining), "");
await lesson.browser.close();

const pairs = Array.from({ length: 100_000 }, () => {
  const { reference, candidate } = article(80);
  return { reference, candidate };
});
const long = await scoreInBrowser(save("long.jsonl", pairs), async () => {});
const frames = await long.page.evaluate(async () => {
  const grid = /** @type {Element} */ (document.querySelector(".grid"));
  const [gaps, frame] = [/** @type {number[]} */ ([]), () => new Promise(requestAnimationFrame)];
  let [last, blank] = [await frame(), 0];
  for (let step = 0; step < 600; step++) {
    grid.scrollTop += 100;
    const now = await frame();
    gaps.push(now - last);
    blank += Number(grid.querySelector("td[colspan]") !== null);
    last = now;
  }
  return { gaps, blank };
});
const sorting = await timed(async () => {
  await long.page.getByRole("button", { name: "ROUGE-2 F" }).click();
  await long.page.waitForSelector('.batch[aria-busy="false"] [aria-sort]');
});
report(
  "100,000 rows: read, and scored with ROUGE and the pyramid",
  `${seconds(long.reading)}, ${seconds(long.scoring)}`,
  "",
);
report(
  "A frame, scrolling 100 pixels in each of 600",
  `${spread(frames.gaps)}; ${frames.blank} with a blank row`,
  "smooth",
);
report("Sorting them", seconds(sorting), "");
report("Peak memory of that tab", await peakMemory(long.browser), "1,000 MB");
await long.browser.close();
site.close();

writeFileSync(`${folder}/source.txt`, source);
const [many, few] = [save("many.jsonl", students(1000)), save("few.jsonl", students(10))];
for (const method of ["paper", "default"]) {
  const time = await command(
    "grade",
    "--source",
    `${folder}/source.txt`,
    "--train",
    many,
    "--method",
    method,
    few,
  );
  report(
    `\`sumlens grade --method ${method}\`, trained on 1,000`,
    seconds(time),
    method === "paper" ? "60 s" : "",
  );
}
rmSync(folder, { recursive: true });
