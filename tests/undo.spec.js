// Nothing that the user typed is lost to a key, a click, a file or a link.
import { savedWork } from "./support/library.js";
import { expect, HARBOUR, Playground, test } from "./support/playground.js";

test("Ctrl+Z undoes Clear all, and Undo takes back a typo alone", { tag: "@firefox" }, async ({
  app,
  page,
}) => {
  await app.enter(HARBOUR);
  await app.press("Clear all");
  await expect(app.box("Candidate")).toBeFocused();
  await page.keyboard.press("Control+z");
  await expect(app.box("Source")).toHaveValue(HARBOUR.source);

  await app.box("Candidate").press("Control+Home");
  await page.keyboard.type("Typo ");
  await app.press("Undo");
  await expect(app.box("Candidate")).toHaveValue(HARBOUR.candidate);
  await expect(app.box("Source")).toHaveValue(HARBOUR.source);
  await app.box("Candidate").press("Control+Shift+z");
  await expect(app.box("Candidate")).toHaveValue(`Typo ${HARBOUR.candidate}`);
  await page.keyboard.type("here ");
  await expect(app.box("Candidate")).toHaveValue(`Typo here ${HARBOUR.candidate}`);
});

test("typing in a long text can be undone at once", async ({ app, page }) => {
  const source = "A long source goes on. ".repeat(2000);
  await app.enter({ ...HARBOUR, source });
  await app.box("Source").pressSequentially("xy");
  await page.keyboard.press("Control+z");
  await app.scored();
  await expect(app.box("Source")).toHaveValue(source);
  await expect(app.box("Candidate")).toHaveValue(HARBOUR.candidate);
});

test("a double click removes one reference or idea, and so do two clicks in one tick", async ({
  app,
  page,
}) => {
  await app.button("Remove reference 1").dblclick({ delay: 60 });
  await expect(page.getByRole("textbox", { name: /^Reference/ })).toHaveCount(3);
  await page.getByRole("link", { name: "Check my summary" }).click();
  await app.follow("For teachers");
  await app.box("New key ideas").fill("Storms came\nFerries stopped\nCafes opened");
  await app.press("Add");
  const ideas = page.getByRole("textbox", { name: /^Idea/ });
  await app.button("Remove idea 1").dblclick({ delay: 60 });
  await expect(ideas).toHaveCount(2);
  await app.button("Remove idea 2").evaluate((it) => [it.click(), it.click()]);
  await expect(ideas).toHaveValue("Ferries stopped");
  await app.button("Undo").dblclick();
  await expect(ideas).toHaveCount(3);
});

test("a text that a file replaces is there after a reload, and an empty file replaces nothing", async ({
  app,
  page,
}) => {
  await app.enter(HARBOUR);
  await app.drop("Candidate", { "empty.txt": " \n" });
  await expect(page.getByRole("alert")).toContainText("“empty.txt” has no text");
  await app.drop("Candidate", { "new.txt": "From a file" });
  await expect(app.box("Candidate")).toHaveValue("From a file");
  await page.reload();
  await expect(app.box("Candidate")).toHaveValue("From a file");
  await app.press("Open", /Ferries resume\. Storms raged/);
  await expect(app.box("Candidate")).toHaveValue(HARBOUR.candidate);
});

test("a slow file shows progress, and lands in the box that it was dropped on", async ({
  app,
  page,
  context,
}) => {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  await context.route(/documents-worker_bg/, (route) => arrival.then(() => route.continue()));
  await app.enter(HARBOUR);
  await app.drop("Candidate", { "slow.md": "From a *slow* file" });
  await expect(page.getByRole("status")).toContainText("“slow.md” is being read");
  await app.press("Add candidate");
  await app.box("Candidate").fill("Typed meanwhile");
  arrive();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(app.box("Candidate")).toHaveValue(/^From a slow file/);
  await app.press(/^Candidate 2/);
  await expect(app.box("Candidate")).toHaveValue("Typed meanwhile");
});

test("a teacher's link returns to the student's draft, until the source is another", async ({
  page,
  site,
  context,
}) => {
  const app = await new Playground(page).open(`${site}#/check`);
  await app.press("Clear all");
  await app.box("Source").fill(HARBOUR.source);
  await app.box(/The question/).fill("What did the storms do?");
  await app.follow("For teachers");
  const link = await app.copied("Copy link for students");
  await page.getByRole("spinbutton", { name: "Most words" }).fill("30");
  const amended = await app.copied("Copy link for students");

  await page.goto(link);
  await app.box("Your summary").fill("My draft about the storms");
  await page.goto(link);
  await expect(page.getByRole("status")).toContainText("This is your draft");
  await expect(app.box("Your summary")).toHaveValue("My draft about the storms");
  await app.press("Clear all");
  await page.close();

  const later = await new Playground(await context.newPage()).open(amended);
  await expect(later.box("Your summary")).toHaveValue("My draft about the storms");
  await later.follow("For teachers");
  await expect(later.page.getByRole("spinbutton", { name: "Most words" })).toHaveValue("30");
  await later.box("Source").fill("A volcano erupts when the pressure of its magma breaks the rock above.");
  await expect(later.box(/The question/)).toHaveValue("");
  await expect(await savedWork(later.page)).toHaveText([/^A volcano/, /^What did.*My draft/, /^What did/]);
});

test("Clear all drops the settings of a link, which is filed once however often it is opened", async ({
  app,
  page,
  context,
}) => {
  await app.press("Examples", /Spanish/);
  await app.box("Candidate").fill("Un resumen mío");
  const link = await app.copied("Share", /Copy link/);
  const visitor = await new Playground(await context.newPage()).open(link);
  await expect(await savedWork(visitor.page)).toHaveCount(2);
  await visitor.open(link);
  await expect(visitor.box("Candidate")).toHaveValue("Un resumen mío");
  await visitor.press("Clear all");
  await expect(visitor.page.locator(".editor").first()).toHaveAttribute("lang", "en");
  await expect(await savedWork(page)).toHaveCount(2);
});
