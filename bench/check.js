// Check my summary in Chromium: its speed and memory.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, root, serve } from "../tests/support/site.js";
import { peakMemory, report, spread } from "./measures.js";

const read = (/** @type {string} */ path) => JSON.parse(readFileSync(`${root}/${path}`, "utf8"));
const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1366, height: 768 } });
page.setDefaultTimeout(120_000);
const settled = (/** @type {import("@playwright/test").Page} */ page) =>
  page.waitForSelector('.feedback[aria-busy="false"]');

console.log("| Check my summary | Measured | Aim |\n|:--|--:|--:|");
const start = performance.now();
await page.goto(`${site.url}#/check`);
await page.waitForSelector(".steps li");
report("From the address to the first feedback", `${(performance.now() - start).toFixed(0)} ms`, "at once");
await settled(page);
report("To spelling and grammar too", `${(performance.now() - start).toFixed(0)} ms`, "none");

// Real English, since invented words would all be misspellings.
const [news, school] = ["news", "school"].map((name) => read(`web/examples/${name}.json`).document);
const references = news.references.map((/** @type {{text: string}} */ it) => it.text);
const words = [...references, news.candidates[0].text, school.candidates[0].text].join(" ").split(/\s+/);
await page.fill("#source", `${news.source}\n\n${school.source}`);
await page.fill("#candidate", `${words.slice(-150).join(" ")}`);
await settled(page);
await page.keyboard.press("Control+End");
/** @type {number[][]} */
const [feedback, spelling, grammar] = [[], [], []];
for (const word of "The harbor walll was brokn by the stom and the feries coud not sail untill the nexxt weak".split(
  " ",
)) {
  const timer = await page.evaluateHandle((word) => {
    const words = () => document.querySelector(".own .count")?.textContent;
    const before = words();
    const isMarked = () => [...document.querySelectorAll(".own mark.fault")].at(-1)?.textContent === word;
    const isSettled = () => words() !== before && document.querySelector('.feedback[aria-busy="false"]');
    const until = (/** @type {() => unknown} */ isDone) =>
      new Promise((resolve) => {
        const look = (/** @type {number} */ start) =>
          isDone()
            ? setTimeout(() => resolve(performance.now() - start))
            : requestAnimationFrame(() => look(start));
        addEventListener("input", ({ timeStamp }) => look(timeStamp), { once: true, capture: true });
      });
    const conditions = [() => words() !== before, () => isMarked() || isSettled(), isSettled];
    return { times: Promise.all(conditions.map(until)).then((times) => ({ times, isWrong: isMarked() })) };
  }, word);
  await page.keyboard.insertText(` ${word}`);
  const { times, isWrong } = await timer.evaluate(({ times }) => times);
  feedback.push(Number(times[0]));
  if (isWrong) spelling.push(Number(times[1]));
  grammar.push(Number(times[2]));
}
report("A word typed in a 150-word summary, to feedback drawn", spread(feedback), "150 ms");
report("A misspelled one, to its mark", spread(spelling), "150 ms");
report("To grammar checked, after a pause of 300 ms", spread(grammar), "1,000 ms");
report("Peak memory of that tab", await peakMemory(browser), "500 MB");
await browser.close();
site.close();
