// Each kind of work, from a link through three students' files to the lecturer's table. The figures are worked by hand.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Batch } from "./support/batch.js";
import { expect, HARBOUR, Playground, test } from "./support/playground.js";

test.slow();

/** Has each student work in a browser of their own, and gives their files by name. */
async function handIns(browser, faults, link, students) {
  const files = {};
  for (const [name, work] of Object.entries(students)) {
    const context = await browser.newContext({ serviceWorkers: "block" });
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().message));
    const app = new Playground(await context.newPage());
    await app.page.goto(link);
    await work(app, app.page);
    await app.box("Your name").fill(name);
    files[`${name}.json`] = readFileSync(await app.saved("Save hand-in"));
    await context.close();
  }
  return files;
}

async function setting(page, site, kind) {
  const app = new Playground(page);
  await page.goto(`${site}#/check/task`);
  await app.follow(kind);
  await expect(page.getByRole("link", { name: kind, exact: true })).toHaveAttribute("aria-current", "page");
  return app;
}

async function collected(page, files) {
  const batch = new Batch(page);
  await batch.follow("Batch");
  await batch.choose(files);
  return batch;
}

const rows = (batch, title) => batch.region(title).locator("tbody tr");
const tryIt = (page) => page.getByRole("region", { name: "Try", exact: true });

test("lessons", async ({ page, site, browser, faults }) => {
  const lecturer = await setting(page, site, "Lessons");
  await page.getByRole("checkbox", { name: "Why a made-up fact scores well" }).check();
  const link = await lecturer.copied("Copy link for students");
  const doing = (prediction, act) => async (app, page) => {
    await app.follow("Why a made-up fact scores well");
    await app.press(prediction);
    await act(app);
    await expect(tryIt(page)).toHaveAttribute("aria-busy", "false");
    await app.follow("Back to your task");
  };
  const wrong = "Repairs to the harbour wall will cost 77 million pounds and start in the spring.";
  const files = await handIns(browser, faults, link, {
    Ada: doing("Under a tenth", (app) => app.box("Candidate").fill(wrong)),
    Bo: doing("About half", (app) => app.press("Show one way")),
    Cy: doing("Under a tenth", (app) => app.box("Candidate").fill("No idea.")),
  });
  const batch = await collected(page, {
    ...files,
    "Ada (1).json": files["Ada.json"],
    "Di.json": files["Cy.json"].subarray(0, 90),
  });
  await expect(rows(batch, "Each student")).toHaveText([
    /^Ada.*Under a tenthyesyesnoRepairs.*77 million/,
    /^Bo.*About halfnoyesyes/,
    /^Cy.*Under a tenthyesnonoNo idea/,
  ]);
  await expect(rows(batch, "Each lesson").getByRole("cell")).toHaveText(["2", "2", "1"]);
  await expect(page.getByRole("list", { name: "Files that do not count" })).toContainText(
    /Ada \(1\).*duplicate.*Di.*damaged/,
  );
});

test("a lesson written in the page", async ({ page, site, browser, faults }) => {
  const lecturer = await setting(page, site, "A lesson of your own");
  await lecturer.box("Candidate").fill("a b");
  await lecturer.box("Reference 1").fill("a b c d");
  await lecturer.box("Title").fill("<b>Recall</b>");
  await lecturer.box("A question to predict").fill("Does length help?");
  await lecturer.box(/^Its answers/).fill("* Yes\nNo");
  await page.getByLabel("The goal is on").selectOption("rouge1.recall");
  await page.getByLabel("At least").fill("0.5");
  await lecturer.press("Copy link for students");
  await expect(page.getByRole("alert")).toContainText("reaches the goal already");
  await page.getByLabel("At least").fill("0.75");
  await page.reload();
  const files = await handIns(browser, faults, await lecturer.copied("Copy link for students"), {
    Ada: async (app, page) => {
      await app.press("Yes");
      await app.box("Candidate").fill("a b c");
      await expect(tryIt(page)).toContainText("Goal reached.");
    },
  });
  await expect(rows(await collected(page, files), "Each student")).toHaveText(
    "Ada<b>Recall</b>Yesyesyesnoa b c",
  );
});

test("summaries", async ({ page, site, browser, faults }) => {
  const teacher = new Playground(page);
  await page.goto(`${site}#/check/task`);
  await teacher.box("Source").fill(HARBOUR.source);
  await teacher.box("New key ideas").fill("Storms closed the harbour\nFerries resume on Monday");
  const writing =
    (...drafts) =>
    async (app) => {
      await expect(app.box("Source")).toHaveValue(HARBOUR.source);
      for (const draft of drafts) await app.box("Your summary").fill(draft);
      await app.unfold("Hand it in");
    };
  const files = await handIns(browser, faults, await teacher.copied("Copy link for students"), {
    Ada: writing("The cafes were open.", "A storm closed the harbour. On Monday the ferries resume."),
    Bo: writing("The harbour was closed by storms."),
    Cy: writing("Some local cafes were open."),
  });
  const batch = await collected(page, files);
  await batch.start();
  const table = await batch.exported();
  expect(table.map((it) => [it.name, it["key ideas"]])).toEqual([
    ["Ada", 2],
    ["Bo", 1],
    ["Cy", 0],
  ]);
  await batch.press(/^A storm closed/);
  await expect(page.locator(".side-by-side p")).toContainText(["The cafes were open.", "A storm closed"]);
  await batch.press("Ideas and copying", "Open the summaries as references");
  await expect(batch.box("Reference 3")).toHaveValue("Some local cafes were open.");
});

test("extracts, from a dropped folder", async ({ page, site, browser, faults, context }, info) => {
  const lecturer = await setting(page, site, "Mark an extract");
  await lecturer.box("Source").fill("Storms came. Ferries stopped. Cafes opened. Gulls slept.");
  const marking =
    (...words) =>
    async (app, page) => {
      for (const word of words) await page.getByRole("checkbox", { name: word }).check();
      await page.reload();
      await expect(app.box("Your name")).toBeVisible();
      await expect(page.locator("[data-score], mark")).toHaveCount(0);
    };
  const files = await handIns(browser, faults, await lecturer.copied("Copy link for students"), {
    Ada: marking("Storms", "Ferries"),
    Bo: marking("Storms", "Ferries"),
    Cy: marking("Storms", "Cafes"),
  });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(info.outputPath("class", name), { recursive: true });
    writeFileSync(info.outputPath("class", name, "hand-in.json"), content);
  }
  const batch = await new Batch(page).open(`${site}#/batch`);
  const [session, data] = [
    await context.newCDPSession(page),
    { items: [], files: [info.outputPath("class")], dragOperationsMask: 1 },
  ];
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 200, data });
  await expect(rows(batch, "Judgements")).toHaveText([/yesyesyes$/, /yesyesno$/, /nonoyes$/, /nonono$/]);
  // Agreement is (1 + 1/3 + 1/3 + 1) / 4, and half of the judgements are yes. Alpha is 1 − (4 / 12) / (72 / 132).
  for (const [key, value] of Object.entries({
    percent: 2 / 3,
    "kappa.fleiss": 1 / 3,
    "kappa.cohen": 1 / 3,
    "alpha.nominal": 7 / 18,
  })) {
    expect(await batch.value(key)).toBeCloseTo(value, 12);
  }
  await expect(rows(batch, "Items that split the class")).toHaveText([/^Ferries.*1 × no, 2 × yes/, /^Cafes/]);
  await expect(rows(batch, "Each student against the rest")).toHaveText([
    "Ada0.7501.000",
    "Bo0.7501.000",
    "Cy0.5000.500",
  ]);
  await expect(rows(batch, "Spread of the score").getByRole("cell")).toHaveText([
    "0.500",
    "1.000",
    "0.833",
    "1.000",
  ]);
  expect(String(await batch.download("Save as CSV: Judgements"))).toContain("Cafes opened.,no,no,yes");
  await batch.press("Open the extracts as references");
  await expect(batch.box("Reference 3")).toHaveValue("Storms came.\nCafes opened.");
});

test("judging, building and rating", async ({ page, site, browser, faults }) => {
  const answer = (page, item, name) =>
    page.getByRole("group", { name: item }).getByRole("radio", { name, exact: true }).check();
  const word = (page, reference, name) =>
    page.getByRole("toolbar", { name: reference }).getByRole("button", { name });
  for (const [kind, prepare, work, score] of [
    [
      "Judge against a pyramid",
      (app) => app.box("New key ideas").fill("Storms came (3)\nCafes opened"),
      async (_, page) => {
        await answer(page, "Storms came", "Expressed");
        await answer(page, "Cafes opened", "Not expressed");
      },
      "0.750",
    ],
    [
      "Build a pyramid",
      async (app) => {
        await app.box("Reference 1").fill("Big storms came");
        await app.press("Add reference");
        await app.box("Reference 2").fill("Storms closed cafes");
      },
      async (app, page) => {
        await word(page, "Reference 1", "Big").click();
        await word(page, "Reference 1", "came").click({ modifiers: ["Shift"] });
        await word(page, "Reference 2", "Storms").click();
        await app.press("New unit");
        await word(page, "Reference 2", "cafes").click();
        await expect(app.button(/^Unit 1: Big storms came ?2 references/)).toBeVisible();
        await page.getByRole("checkbox", { name: "expresses unit 1" }).check();
      },
      "0.667",
    ],
    ["Rate readability", () => {}, (_, page) => answer(page, "Focus", "4"), "4.000"],
  ]) {
    const lecturer = await setting(page, site, kind);
    await lecturer.box("Candidate").fill("Gales hit the town.");
    await prepare(lecturer);
    const files = await handIns(browser, faults, await lecturer.copied("Copy link for students"), {
      Ada: work,
    });
    const batch = await collected(page, files);
    await expect(rows(batch, "Each student against the rest")).toHaveText(`Ada${score}`);
    await batch.press("Close");
  }
});

test("an embedded link or lesson fits its frame, and leaves the visitor's work alone", async ({
  app,
  page,
  site,
}) => {
  await app.enter(HARBOUR);
  const frames = [await app.copied("Share", /^Copy HTML to embed/)];
  await app.box("Candidate").fill("My own summary");
  await page.goto(`${site}#/learn/rouge-by-hand`);
  frames.push(await app.copied("Copy HTML to embed"));
  await page.route("**/course-page", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<!doctype html><link rel="icon" href="data:,">${frames.join("")}`,
    }),
  );
  await page.goto(`${site}course-page`);
  for (const [at, text] of [HARBOUR.candidate, "A bridge is shut."].entries()) {
    const frame = page.frameLocator("iframe").nth(at);
    const candidate = frame.getByRole("textbox", { name: "Candidate", exact: true });
    await expect(candidate).toHaveValue(text);
    await expect(frame.getByRole("navigation")).toHaveCount(0);
    expect(await frame.locator("html").evaluate((it) => [it.scrollWidth <= innerWidth, innerWidth])).toEqual([
      true,
      640,
    ]);
    await candidate.fill("Typed in the frame");
  }
  await app.open(site);
  await expect(app.box("Candidate")).toHaveValue("My own summary");
  await page.goto(`${site}#/saved`);
  await expect(app.button(/^Storms closed/)).toHaveCount(1);
  await expect(page.getByText("ROUGE by hand")).toHaveCount(0);
});
