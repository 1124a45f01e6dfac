// Correcting the pyramid. Every expected score is worked by hand.
import { expect, Playground, test } from "./support/playground.js";

const TEXTS = {
  references: [
    "Storms closed the harbour. Ferries resume on Monday.",
    "Gales shut the port. Cafes stayed open.",
  ],
  candidate: "Shipping was halted. Ferries resume on Monday.",
};
const card = (app) => app.page.locator(".card.chosen");
const units = (app) => app.page.getByRole("toolbar", { name: "Units" });
const attention = (app) => app.page.getByRole("region", { name: "Needs attention" });

async function openWorkbench(app) {
  await app.enter(TEXTS);
  await app.press("Pyramid, modified");
  await app.scored();
}

async function openUnit(app, label) {
  await app.scored();
  await units(app).getByRole("button", { name: label }).first().click();
}

async function pickUnit(app, leadIn, label) {
  const list = app.page.getByRole("combobox", { name: `${leadIn} which unit` });
  await list.selectOption(await list.getByRole("option", { name: label }).getAttribute("value"));
  await list.locator("..").getByRole("button").click();
}

/** Units of weight 2, 1 and 1, so Max(A) = 3. The candidate has the heaviest and one more. */
async function buildByHand(app) {
  await openWorkbench(app);
  await app.page.getByLabel("Guess units where I have made none").uncheck();
  for (const [box, words] of [
    ["Reference 1", "Storms closed the harbour"],
    ["Reference 1", "Ferries resume on Monday"],
    ["Reference 2", "Cafes stayed open"],
  ]) {
    await app.select(box, words);
    await app.press("New unit");
  }
  await app.select("Reference 2", "Gales shut the port");
  await pickUnit(app, "Add to", /Storms/);
  expect(await app.value("pyramid.modified")).toBe(1 / 3);
  await app.select("Candidate", "Shipping was halted");
  await pickUnit(app, "Expresses", /Storms/);
  expect(await app.value("pyramid.modified")).toBe(1);
}

test("a pyramid built and matched by hand survives edits and a reload", { tag: "@firefox" }, async ({
  app,
  page,
}) => {
  await buildByHand(app);
  await openUnit(app, /Ferries resume/);
  await app.press("Not expressed");
  await expect(card(app)).toContainText("checked 2 of its 3 guesses");

  for (const [box, words] of [
    ["Reference 2", "Last night: "],
    ["Candidate", "😀 Sadly, "],
  ]) {
    await app.box(box).press("Control+Home");
    await page.keyboard.type(words);
  }
  await page.reload();
  expect(await app.value("pyramid.modified")).toBe(2 / 3);
  await expect(card(app)).toContainText("checked 2 of its 3 guesses");
  await expect(app.marks("Candidate", "mark.sure")).toHaveText(["Shipping was halted"]);
  await expect(app.marks("Reference 2", "mark.sure")).toHaveText([
    "Gales shut the port",
    "Cafes stayed open",
  ]);
});

test("corrections travel in a link, and the units serve another candidate", async ({ app, context }) => {
  await buildByHand(app);
  const link = await app.copied("Share", /Copy link/);
  await app.press("Clear all");
  const visitor = await new Playground(await context.newPage()).open(link);
  expect(await visitor.value("pyramid.modified")).toBe(1);
  await visitor.press("Add candidate");
  await visitor.box("Candidate").fill("Gales shut the port.");
  expect(await visitor.value("pyramid.modified")).toBe(2 / 3);
});

test("a correction whose words are deleted needs attention until they return", async ({ app, page }) => {
  await buildByHand(app);
  await app.select("Candidate", "Shipping was halted");
  await page.keyboard.press("Delete");
  await expect(attention(app)).toContainText("“Shipping was halted” expressed the unit");
  await page.reload();
  expect(await app.value("pyramid.modified")).toBe(1 / 3);
  await expect(attention(app)).toBeVisible();
  await app.box("Candidate").fill("Ferries resume on Monday. Shipping was halted.");
  expect(await app.value("pyramid.modified")).toBe(1);
  await expect(attention(app)).toBeHidden();
});

test("a retyped word stays marked, and a negation needs attention", { tag: "@firefox" }, async ({
  app,
  page,
}) => {
  await buildByHand(app);
  await app.select("Candidate", "halted");
  await page.keyboard.type("suspended");
  await expect(app.marks("Candidate", "mark.sure")).toHaveText(["Shipping was suspended"]);
  await app.box("Candidate").press("Control+Home");
  await page.keyboard.type("No ");
  await expect(attention(app)).toContainText("whose sense has changed");
  await page.reload();
  expect(await app.value("pyramid.modified")).toBe(1 / 3);
  await expect(card(app)).toContainText("checked 0 of its 3 guesses");
  await app.press(/^Still holds/);
  expect(await app.value("pyramid.modified")).toBe(1);
  await expect(attention(app)).toBeHidden();
});

test("a match needs attention once its key idea is replaced", async ({ app, page }) => {
  await app.enter({ candidate: TEXTS.candidate });
  await app.press("type key ideas");
  await app.box("New key ideas").fill("The port closed");
  await page.keyboard.press("Enter");
  await app.select("Candidate", "Shipping was halted");
  await pickUnit(app, "Expresses", /port/);
  expect(await app.value("pyramid.recall")).toBe(1);
  await app.box("Idea 1").fill("Cafes stayed open");
  await expect(attention(app)).toContainText("read “The port closed” when it was marked as expressed");
  expect(await app.value("pyramid.recall")).toBe(0);
  await app.press(/^Discard/);
  await expect(attention(app)).toBeHidden();
});

test("units are merged, renamed, split and deleted, and each step is undone", async ({ app, page }) => {
  await openWorkbench(app);
  const recall = () => app.value("pyramid.recall");
  await openUnit(app, /Ferries resume/);
  await pickUnit(app, "Merge with", /Cafes/);
  expect(await recall()).toBe(2 / 4);
  await app.box("Label").fill("<b>Life</b> goes on");
  await page.keyboard.press("Enter");
  await expect(units(app)).toContainText("<b>Life</b> goes on");
  await app.press(/^Split off.*Reference 2/);
  expect(await recall()).toBe(1 / 4);
  await app.press("Delete unit");
  expect(await recall()).toBe(1 / 3);
  for (const before of [1 / 4, 2 / 4, 2 / 4, 1 / 4]) {
    await page.keyboard.press("Control+z");
    expect(await recall()).toBe(before);
  }
});

test("the keyboard alone marks words and works through the review", async ({ app, page }) => {
  await openWorkbench(app);
  await app.box("Candidate").press("Control+Home");
  for (let word = 0; word < 3; word++) await page.keyboard.press("Control+Shift+ArrowRight");
  await expect(page.getByRole("group", { name: "Selected words" })).toContainText("“Shipping was halted”");
  await app.tabTo(page.getByRole("combobox", { name: "Expresses which unit" }));
  await page.keyboard.press("End");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(app.box("Candidate")).toBeFocused();

  await app.tabTo(app.button("Review (3)"));
  await page.keyboard.press("Enter");
  for (const left of [2, 1, 0]) {
    await app.scored();
    await app.tabTo(app.button("Not expressed"), 8);
    await page.keyboard.press("Enter");
    await expect(app.button(`Review (${left})`)).toBeVisible();
  }
  await expect(card(app)).toContainText("checked 4 of its 4 guesses");
  await expect(card(app)).not.toContainText("estimate");
});

test("a teacher without references types key ideas and sees the share covered", async ({ app, page }) => {
  await app.enter({ candidate: TEXTS.candidate });
  await app.press("type key ideas");
  await expect(app.box("New key ideas")).toBeFocused();
  await app.box("New key ideas").fill("1. Ferries resume (3)\n2. Cafes stayed open");
  await page.keyboard.press("Enter");
  expect(await app.value("pyramid.recall")).toBe(3 / 4);
  await page.getByLabel("Weight of idea 2").selectOption("2");
  await page.reload();
  expect(await app.value("pyramid.recall")).toBe(3 / 5);
  await expect(card(app)).toContainText("1 of 2 ideas");
});

test("the chart gives the score's range for each number of references", async ({ app }) => {
  await openWorkbench(app);
  await expect(
    app.page.getByRole("img", { name: "1 reference: 0.00–0.50; 2 references: 0.50" }),
  ).toBeVisible();
});

test("coverage is rated by clause, and changes with the reference", async ({ app, page }) => {
  await app.enter(TEXTS);
  await app.press("More", /DUC coverage/);
  expect(await app.value("coverage.score")).toBe(0.5);
  await page
    .getByRole("radiogroup", { name: /Storms closed/ })
    .getByLabel("60%")
    .check();
  expect(await app.value("coverage.score")).toBe(0.8);
  await app.explanation.getByRole("button", { name: "Reference 2", exact: true }).click();
  expect(await app.value("coverage.score")).toBe(0);
  await page.reload();
  await expect(app.explanation.getByRole("row", { name: /Reference 1/ })).toContainText("0.80");
});
