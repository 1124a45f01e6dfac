// Making extracts by marking a transcript.
import { readFileSync } from "node:fs";
import { expect, Playground, test } from "./support/playground.js";

const MEETING = [
  "Ana: We start at nine.",
  "Ben: Yeah.",
  "Ana: The old budget is fixed.",
  "Ben: Yeah.",
  "Ana: Lunch is late.",
].join("\n");

/** The middle of the last occurrence of some words in the source, on the screen. */
async function point(app, words) {
  await app.scored();
  await app.box("Source").scrollIntoViewIfNeeded();
  return app.marks("Source", ".mirror").evaluate((mirror, words) => {
    let at = mirror.textContent.lastIndexOf(words) + Math.floor(words.length / 2);
    const walker = document.createTreeWalker(mirror, NodeFilter.SHOW_TEXT);
    while (walker.nextNode().length <= at) at -= walker.currentNode.length;
    const range = new Range();
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + 1);
    const { x, y, height } = range.getBoundingClientRect();
    return [x, y + height / 2];
  }, words);
}

async function mark(app, name, words, text) {
  await app.page.mouse.click(...(await point(app, words)));
  await expect(app.box(name)).toHaveValue(text);
}

/** The first annotator takes the later "Yeah.", where a search would have put it on the earlier. */
async function markedMeeting(app) {
  await app.enter({ source: MEETING });
  await app.press("More", /^Sentence precision/, "Mark the source");
  await mark(app, "Reference 1", "nine", "We start at nine.");
  await mark(app, "Reference 1", "Yeah", "We start at nine.\nYeah.");
  await app.press("Add annotator");
  await expect(app.box("Annotator's name")).toBeFocused();
  await app.page.keyboard.type("Cleo");
  await mark(app, "Reference 2", "nine", "We start at nine.");
  await app.page.getByRole("group", { name: "Mark for" }).getByRole("button", { name: "Candidate" }).click();
  await mark(app, "Candidate", "nine", "We start at nine.");
  await mark(app, "Candidate", "Lunch", "We start at nine.\nLunch is late.");
}

test("clicks make each selection, and the scores and the overlap follow", { tag: "@firefox" }, async ({
  app,
  page,
}) => {
  await markedMeeting(app);
  expect(await app.value("extract.precision")).toBe(1 / 2);
  expect(await app.value("extract.recall")).toBe((1 / 2 + 1) / 2);
  expect(await app.value("extract.weighted_recall")).toBe(2 / 3);
  await expect(app.explanation.getByRole("row", { name: /^Cleo/ })).toContainText("1 of 1");
  // They share 4 words, and have 5 and 4.
  await expect(page.locator(".source")).toContainText("share 89% of their words");
  await mark(app, "Candidate", "Lunch", "We start at nine.");
  await page.keyboard.press("Control+z");
  await expect(app.box("Candidate")).toHaveValue(/Lunch/);
});

test("a drag marks words, the keyboard marks sentences, and neither edits the source", async ({
  app,
  page,
}) => {
  await app.enter({ source: MEETING });
  await app.press("More", /^Mark the source/);
  await expect(page.getByRole("group", { name: "Marking" })).toBeVisible();
  await page.mouse.move(...(await point(app, "budget")));
  await page.mouse.down();
  await page.mouse.move(...(await point(app, "Yeah")), { steps: 4 });
  await page.mouse.up();
  await expect(app.box("Reference 1")).toHaveValue("budget is fixed.\nYeah.");
  for (const key of ["Control+Home", "Enter", "x", "Backspace"]) await page.keyboard.press(key);
  await expect(app.box("Reference 1")).toHaveValue("We start at nine.\nbudget is fixed.\nYeah.");
  await expect(app.box("Source")).toHaveValue(MEETING);
  await app.press("Done");
  await app.box("Source").press("x");
  await expect(app.box("Source")).not.toHaveValue(MEETING);
});

test("marks survive an edit, a reload, a link and a file", async ({ app, page, browser }) => {
  await markedMeeting(app);
  await app.press("Done");
  await app.box("Source").fill(`Ben: Good morning.\n${MEETING.replace("nine", "ten past nine")}`);
  const expectMarks = async (app) => {
    await expect(app.box("Candidate")).toHaveValue("We start at ten past nine.\nLunch is late.");
    await expect(app.marks("Source", "mark.heat-3")).toHaveText("Yeah.");
    const before = await app.marks("Source", "mark.heat-3").evaluate((mark) => {
      const range = new Range();
      range.setStart(mark.closest(".mirror"), 0);
      range.setEndBefore(mark);
      return range.toString();
    });
    expect(before).toContain("budget");
  };
  await expectMarks(app);
  await page.reload();
  await expectMarks(app);

  await app.press("Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const file = await app.saved(/^Save as a file/);
  const visitor = await new Playground(await browser.newPage()).open(link);
  await expectMarks(visitor);
  await visitor.page.close();
  await app.press("Clear all");
  await app.drop("Source", { "marked.json": readFileSync(file) });
  await expectMarks(app);
});

test("a mark whose words are deleted waits for attention, and an abstract is not overwritten", async ({
  app,
  page,
}) => {
  await markedMeeting(app);
  await app.box("Candidate").fill("They begin in the morning.");
  await page.mouse.click(...(await point(app, "budget")));
  await expect(page.getByRole("alert")).toContainText("words of its own");
  await expect(app.explanation).toContainText("the candidate is not one");
  await app.press("Done");
  await app.box("Source").fill(MEETING.replace("We start at nine.", "Hello."));
  await expect(app.box("Reference 1")).toHaveValue("Yeah.");
  await expect(page.getByRole("region", { name: "Needs attention" })).toContainText("was marked for Cleo");
});
