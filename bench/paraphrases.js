// How Check my summary judges paraphrases and near misses of a teacher's key ideas.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, root, serve } from "../tests/support/site.js";
import { loadModel, openDocument } from "./measures.js";

const site = await serve();
const browser = await chromium.launch(launchOptions);

/**
 * How many paraphrases count as their idea, and how many near misses do not.
 * @param {Record<string, string>[]} cases
 * @param {{hasLayer: boolean, meaning: boolean}} means
 */
async function judgedRightly(cases, { hasLayer, meaning }) {
  const tab = await browser.newPage({ serviceWorkers: "block" });
  tab.setDefaultTimeout(120_000);
  if (!hasLayer) await tab.route(/language-worker/, (route) => route.abort());
  await tab.goto(`${site.url}#/check`);
  await openDocument(tab, {
    source: cases.map(({ idea }) => `${idea}.`).join(" "),
    references: [],
    candidates: [],
    ideas: cases.map(({ idea }) => ({ label: idea })),
  });
  await tab.getByText("Start your summary").first().waitFor();
  if (meaning) await loadModel(tab);
  const counts = [];
  for (const kind of ["paraphrase", "near_miss"]) {
    let right = 0;
    for (const [at, it] of cases.entries()) {
      await tab.fill("#candidate", it[kind]);
      await tab.locator(".printout .prose", { hasText: it[kind] }).waitFor({ state: "attached" });
      await tab.waitForSelector('.feedback[aria-busy="false"]');
      const isCovered = (await tab.locator(".idea-list > li").nth(at).getAttribute("class")) === "covered";
      right += Number(isCovered === (kind === "paraphrase"));
    }
    counts.push(`${right} of ${cases.length}`);
  }
  await tab.close();
  return counts;
}

console.log("| Cases | Matching | Paraphrases found | Near misses refused |\n|:--|:--|--:|--:|");
for (const file of ["paraphrases.json", "paraphrases-unseen.json"]) {
  const cases = JSON.parse(readFileSync(`${root}/bench/${file}`, "utf8"));
  for (const [name, means] of Object.entries({
    "Words alone": { hasLayer: false, meaning: false },
    "With the language layer": { hasLayer: true, meaning: false },
    "With the models too": { hasLayer: true, meaning: true },
  })) {
    console.log(`| ${[file, name, ...(await judgedRightly(cases, means))].join(" | ")} |`);
  }
}
await browser.close();
site.close();
