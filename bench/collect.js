// How long Batch takes to collect 300 hand-ins of the slowest kinds.
import { readdirSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, root, serve } from "../tests/support/site.js";
import { Corpus } from "./corpus.js";
import { report } from "./measures.js";

const corpus = new Corpus(3);
const references = Array.from({ length: 4 }, () => ({ text: corpus.words(100).join(" ") }));
const slugs = readdirSync(`${root}/crates/lessons/lessons`).map((name) => name.replace(/^\d+-|\.json$/g, ""));
const { source } = JSON.parse(readFileSync(`${root}/web/examples/school.json`, "utf8")).document;
/** Units of four to ten words, which recur in each reference and which few students cut alike. */
const units = (/** @type {number} */ student) =>
  Array.from(
    { length: 400 },
    (_, at) => 1 + Math.floor(((at + student * (1 + Math.floor(at / 100))) % 100) / (4 + (student % 7))),
  );
/** @type {[string, object, (student: number) => object][]} */
const KINDS = [
  ["every lesson", { exercise: { lessons: slugs } }, () => ({ lessons: slugs.map(() => ({})) })],
  [
    "pyramids of 400 words",
    { exercise: "build", references },
    (at) => ({ annotation: { judgements: units(at) } }),
  ],
  ["summaries", { source }, (at) => ({ summary: { first: "", last: `${source.slice(at, at + 400)}` } })],
];

const site = await serve();
const browser = await chromium.launch(launchOptions);
console.log("| Collecting | Measured | Aim |\n|:--|--:|--:|");
for (const [kind, fields, work] of KINDS) {
  const document = { source: "", references: [], candidates: [], ...fields };
  const task = JSON.stringify({ format: "sumlens-document", version: 3, document });
  const files = Array.from({ length: 300 }, (_, at) => {
    const hand_in = { student: `Student ${at}`, saved_at: 0, task, work: work(at) };
    const buffer = Buffer.from(JSON.stringify({ format: "sumlens-hand-in", version: 1, hand_in }));
    return { name: `${at}.json`, mimeType: "", buffer };
  });
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#/batch`);
  await page.getByRole("button", { name: "Choose files" }).waitFor();
  const start = performance.now();
  await page.locator(".batch input[type=file]").first().setInputFiles(files);
  await page.getByText(/Hand-ins from 300|Score 300/).waitFor();
  report(`300 hand-ins of ${kind}`, `${((performance.now() - start) / 1000).toFixed(1)} s`, "5 s");
  await page.close();
}
await browser.close();
site.close();
