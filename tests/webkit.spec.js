// The main jobs in Safari's engine. One worker does them in turn, so that one driver is started.
import { readFileSync } from "node:fs";
import { root } from "./support/site.js";
import { expect, Key, test } from "./support/webkit.js";

test.describe.configure({ mode: "default", timeout: 180_000 });
test.skip(Boolean(process.env.SUMLENS_SKIP_WEBKIT), "WebKitWebDriver or Xvfb is not installed.");

const value = (it) => Number(it.dataset.value);

test("texts are scored and highlighted, and survive a reload", async ({ tab }) => {
  await tab.open();
  await tab.expect('.scores[aria-busy="false"]').toHaveLength(1);
  await tab.press("Clear all");
  await tab.expect("#candidate", (it) => it === document.activeElement).toEqual([true]);
  await tab.fill("#reference-1", "Storms closed the old harbour");
  await tab.fill("#candidate", "Storms closed roads");
  for (const isReloaded of [false, true]) {
    if (isReloaded) await tab.driver.navigate().refresh();
    await tab.expect("#candidate", (it) => it.value).toEqual(["Storms closed roads"]);
    // Two words are shared, of three and of five.
    await tab.expect('.card [data-score="rouge1.f"]', value).toEqual([expect.closeTo(4 / 8, 9)]);
    await tab.expect(".candidate mark.match").toEqual(["Storms", "closed"]);
  }
  const look = (it) => [getComputedStyle(it).backgroundColor, getComputedStyle(it).textDecorationLine];
  await tab.expect(".references mark.match", look).toContainEqual(["rgb(228, 231, 253)", "underline"]);
  // The marks lie under their words only if both layers wrap at one width.
  const widths = (it) => it.querySelector("textarea").clientWidth - it.querySelector(".mirror").clientWidth;
  await tab.expect(".candidate .editor", widths).toEqual([0]);
});

test("menus open, close and act", async ({ tab }) => {
  const openOnes = () => tab.expect(".menu:not([hidden])", (it) => it.id);
  await tab.open();
  await tab.press("Examples");
  await openOnes().toEqual(["examples-menu"]);
  await tab.driver.actions().sendKeys(Key.ESCAPE).perform();
  await openOnes().toEqual([]);
  await tab.press("Share");
  await openOnes().toEqual(["share-menu"]);
  await tab.click("h1");
  await openOnes().toEqual([]);
  await tab.press("More", "Mark the source");
  await tab.expect(".marker").toHaveLength(1);
  await openOnes().toEqual([]);
});

test("Check my summary finds copying and a misspelling", async ({ tab }) => {
  await tab.open("#/check");
  const copied = "Without pollen, apple trees and almond trees grow no fruit.";
  await tab.fill("#source", `Bees carry pollen between flowers. ${copied} Many hives die each winter.`);
  await tab.fill("#candidate", `${copied} That is becuase of bees.`);
  await tab.expect("ol.steps > li").toContainEqual(expect.stringContaining("Use your own words"));
  await tab.expect(".own mark.fault").toContain("becuase");
});

test("Batch scores an example, and has it after a reload", async ({ tab }) => {
  await tab.open("#/batch");
  await tab.press("Two systems");
  // Until the scoring ends, the tabs move under the pointer.
  await tab.expect('.batch[aria-busy="false"] .batch-tabs').toHaveLength(1);
  await tab.press("Compare systems");
  await tab.expect(".conclusion").toContainEqual(expect.stringContaining("ROUGE-1"));
  await tab.driver.navigate().refresh();
  await tab.press("Export");
  await tab.expect("#export-menu").toEqual([expect.stringContaining("Excel")]);
});

test("a lesson can be completed", async ({ tab }) => {
  const file = `${root}/crates/lessons/lessons/010-precision-and-recall.json`;
  const { predict, solution } = JSON.parse(readFileSync(file, "utf8"));
  await tab.open("#/learn/precision-and-recall");
  await tab.press(predict.choices[predict.right]);
  await tab.fill("#candidate", solution.candidate);
  await tab.expect("main").toEqual([expect.stringContaining("Goal reached.")]);
});
