// A teacher's way through Batch.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./support/batch.js";
import { Playground } from "./support/playground.js";
import { root, sumlens } from "./support/site.js";

const WORKBOOK = readFileSync(`${root}/tests/fixtures/class.xlsx`);
const SOURCE = readFileSync(`${root}/tests/fixtures/class-source.txt`, "utf8");
const IDEAS = ["Beavers built dams", "Anglers worry about trout", "The village floods less"];

const DAMS =
  "In my view those furry builders deserve a medal, since nobody down the hill has had wet carpets lately.";
const CROPS =
  "Growers grumble about soggy spuds and chewed orchards, though they do get some money back for it all.";

/** `files` has each file's text by its name. */
async function drop(batch, files) {
  const dataTransfer = await batch.page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(all)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await batch.view.dispatchEvent("drop", { dataTransfer });
}

async function openRows(batch, rows) {
  await batch.choose({ "class.tsv": ["Name\tSummary", ...rows.map((row) => row.join("\t"))].join("\n") });
  await batch.box("Source").fill(SOURCE);
  await batch.start();
}

async function openClass(batch) {
  await batch.choose({ "class.xlsx": WORKBOOK });
  await batch.box("Source").fill(SOURCE);
  await batch.box("Key ideas").fill(IDEAS.join("\n"));
  await batch.start();
}

test("a messy workbook becomes a graded export", { tag: "@firefox" }, async ({ batch, page }) => {
  await batch.choose({ "class.xlsx": WORKBOOK });
  await expect(batch.choice("Summary").locator(":checked")).toHaveText("Summary to score");
  await expect(batch.choice("Grade").locator(":checked")).toHaveText("Your grade");
  await expect(page.getByRole("list", { name: "Bad rows" })).toContainText(/Row 20: .*#REF!/);
  await batch.press("Score 24 rows");
  await expect(page.getByRole("alert")).toHaveText("A class needs the source that it summarised.");
  await batch.box("Source").fill(SOURCE);
  await batch.box("Key ideas").fill(IDEAS.join("\n"));
  await batch.start();
  await expect(batch.view).toContainText("Grade 1 more summary.");
  await expect(page.locator(".suggested")).toHaveCount(0);

  await batch.box("Grade for Hana").fill("A");
  await batch.box("Grade for Kofi").fill("E");
  await expect(batch.view).toContainText("From 6 grades, suggestions are off by");
  await batch.press("Grade the most useful next");
  await expect(batch.box("Your grade")).toBeFocused();
  const offered = await page.getByRole("complementary").locator("h3 bdi").textContent();
  await page.keyboard.type("C");
  await page.keyboard.press("Enter");
  // Too early for the next summary, and too late for this one.
  await page.keyboard.press("-");
  await expect(page.getByRole("complementary").locator("h3 bdi")).not.toHaveText(offered);
  await expect(batch.box("Your grade")).toBeFocused();
  await batch.box("Your grade").clear();
  const skipped = await page.getByRole("complementary").locator("h3 bdi").textContent();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("complementary").locator("h3 bdi")).not.toHaveText(skipped);

  await batch.press("Grader");
  await expect(batch.region("Error")).toContainText("Length alone");
  const counts = await batch.region("Confusion matrix").locator("td").allTextContents();
  expect(counts.reduce((sum, count) => sum + Number(count), 0)).toBe(7);

  const rows = await batch.exported();
  const of = (student) => rows.find((row) => row.Student === student);
  expect(rows).toHaveLength(24);
  expect(Object.keys(rows[0]).slice(0, 4)).toEqual(["Student", "Class", "Summary", "Grade"]);
  const given = { Amara: "A", Ben: "E", Dev: "C", Mateo: "B", Hana: "A", Kofi: "E", [offered]: "C" };
  for (const row of rows) {
    const isSuggested = !given[row.Student] && !["Gus", "Olga"].includes(row.Student);
    expect([row.Student, row.Grade ?? undefined]).toEqual([row.Student, given[row.Student]]);
    expect(row["suggested grade"] ?? "").toMatch(isSuggested ? /^[A-E]$/ : /^$/);
  }
  expect(of("Chloé").Summary.split("\n")).toHaveLength(3);
  expect(of("Olga").problem).toContain("#REF!");
  expect(of("Gus").problem).toBe("The summary has no words.");
  expect(of("Idris")["copied from the source"]).toBe(1);
  expect(of("Noah")["shares wording with"]).toBe("Farah");
  expect(of("Jade")["idea 1: Beavers built dams"], "misspelled, but there").toBe("found");
  expect(of("Amara").signature).toContain("|sumlens:");
  expect(String(await batch.download("Export", "CSV"))).toMatch(/Elif,7A,"?'=beavers/);

  const workbook = await batch.download("Export", "Excel");
  await batch.press("New batch");
  await batch.choose({ "graded.xlsx": workbook });
  await expect(page.getByRole("row", { name: /Elif/ })).toContainText("=beavers + dams");
  await expect(batch.view).toContainText("24 rows in all");
});

test("the class's missed ideas and copying are listed, and the teacher's word survives a reload", async ({
  batch,
  page,
}) => {
  await openClass(batch);
  await batch.press("Ideas and copying");
  const worst = batch.region("Ideas missed most").locator("tbody tr").first();
  await expect(worst).toContainText(IDEAS[1]);
  await expect(page.getByRole("list", { name: /from the source/ }).getByRole("button")).toHaveText(["Idris"]);
  await expect(page.getByRole("list", { name: /classmate/ })).toContainText("Farah and Noah");
  const missed = Number.parseInt(await worst.getByRole("button").textContent(), 10);
  await worst.getByRole("button").click();
  await expect(batch.view).toContainText(`${missed} of 24 shown`);
  await batch.press("It is about beavers.");
  await page.getByRole("checkbox", { name: IDEAS[1] }).click();
  await expect(page.getByRole("complementary")).toContainText("(your decision)");
  await batch.box("Your grade").fill("D");
  await batch.scored();

  await page.reload();
  await batch.scored();
  await batch.press("Ideas and copying");
  await expect(worst.getByRole("button")).toHaveText(`${missed - 1} of 22`);
  expect((await batch.exported()).find((row) => row.Student === "Sam")).toMatchObject({
    Grade: "D",
    [`idea 2: ${IDEAS[1]}`]: "yes (teacher)",
  });
});

test("equal grades get an explanation, not suggestions", async ({ batch, page }) => {
  const summaries = [
    "Beavers.",
    "Beavers build.",
    "Dams hold water.",
    "Otters came.",
    "Farmers are cross.",
    "Ponds.",
  ];
  await batch
    .box("Or paste cells from a spreadsheet")
    .fill(`summary\tmark\n${summaries.map((it, at) => `${it}\t${at < 5 ? 7 : ""}`).join("\n")}`);
  await batch.press("Use these cells");
  await batch.box("Source").fill(SOURCE);
  await batch.start();
  await expect(batch.view).toContainText("Every grade so far is 7");
  await expect(page.locator(".suggested")).toHaveCount(0);
});

for (const method of ["Default", "Aguirre and others' (for 100+ grades)"]) {
  test(`a saved grader suggests the same in Check my summary and the command: ${method}`, async ({
    batch,
    page,
  }, info) => {
    await batch.example("A class");
    await batch.press("Grader");
    await batch.choice("Method").selectOption(method);
    await expect(batch.region("Error")).toBeVisible();
    const row = (await batch.exported())[10];
    expect(row.grader).toContain(method === "Default" ? "grader:default" : "grader:paper");
    const file = await batch.download("Save the grader");
    for (const word of ["umbrella", "grandparents", "alot", "Student"])
      expect(String(file)).not.toContain(word);

    writeFileSync(info.outputPath("grader.json"), file);
    const input = `summary\n"${row.Summary}"\n`;
    const graded = execFileSync(sumlens, ["grade", "--grader", info.outputPath("grader.json"), "-"], {
      input,
    });
    expect(String(graded)).toContain(`",${row["suggested grade"]},`);

    await page.getByRole("link", { name: "Check my summary" }).click();
    const check = new Playground(page);
    await check.scored();
    await check.press("Clear all");
    await check.follow("For teachers");
    await batch.choose({ "class.grader.json": file }, /^Open a grader/);
    await expect(check.box("Source")).toHaveValue(/^Many cities/);
    await check.follow("Try it as a student");
    await check.box("Your summary").fill(row.Summary);
    await check.unfold("Your teacher's grader");
    await expect(check.explanation).toContainText(`It would suggest about ${row["suggested grade"]}.`);
    await check.box("Source").fill(SOURCE);
    await expect(check.explanation).toContainText("only knows the source that it learned on");
  });
}

test("a row opens in Check my summary with the class's key ideas", async ({ batch, page }) => {
  await openClass(batch);
  await batch.press(/^Beavers build dams\. They live/, "Open in Check my summary");
  await expect(batch.box("Your summary")).toHaveValue(/big teeth\.$/);
  await batch.unfold("Key ideas");
  await expect(page.getByRole("list", { name: "Key ideas" }).locator(".covered")).toContainText([IDEAS[0]]);
  await page.goBack();
  await expect(page.getByRole("complementary")).toContainText("big teeth");
});

test("a ticked sentence becomes a wording, which a task gets only on request", async ({ batch, page }) => {
  const wording = "People with rods grumble that their catch will shrink.";
  await batch.choose({
    "class.tsv": `Name\tSummary\nAda\tBeavers built dams. ${wording}\nBo\tThe beavers are back, so people with rods grumble that the catch will shrink.`,
  });
  await batch.box("Source").fill(SOURCE);
  await batch.box("Key ideas").fill(IDEAS.join("\n"));
  await batch.start();
  await batch.press(/^Beavers built dams\. People/);
  await page.getByRole("checkbox", { name: IDEAS[1] }).check();
  await batch.unfold("Use their sentence as a wording");
  await page.getByRole("group", { name: "Choose the sentence" }).getByText("People with rods").click();
  await batch.press(/^The beavers are back/);
  await expect(page.getByRole("checkbox", { name: IDEAS[1] })).toBeChecked();
  for (const [button, wordings] of [
    ["Set as a task", /0 other wordings/],
    ["Set as a task, with students' wordings", /1 other wording/],
  ]) {
    await batch.press("Ideas and copying", button);
    await expect(page.locator(".idea-details summary").nth(1)).toHaveText(wordings);
    await batch.follow("Batch");
  }
});

test("key ideas are proposed from the best summaries, to be read before they count", async ({ batch }) => {
  await batch.choose({ "class.xlsx": WORKBOOK });
  await batch.box("Source").fill(SOURCE);
  await batch.start();
  await batch.press("Ideas and copying", "Propose key ideas");
  await expect(batch.box("Key ideas")).toHaveValue(/dams/);
});

test("without the dictionary the class is still read, and the teacher is told", async ({
  batch,
  context,
  page,
}) => {
  await context.route(/language-worker_bg/, (route) => route.fulfill({ body: "not a module" }));
  await batch.example("A class");
  await expect(page.getByRole("alert")).toContainText("The dictionary could not be loaded");
  await expect(batch.rows.first()).toContainText("of 6");
  await context.unroute(/language-worker_bg/);
  await batch.press("Try again");
  await batch.scored();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a class that handed in Word, PDF and text files is a row for each, and a scan is named", async ({
  batch,
  page,
}) => {
  const fixture = (name) => readFileSync(`${root}/crates/import/tests/fixtures/${name}`);
  const files = {
    "Ana.docx": fixture("storm.docx"),
    "Bo.pdf": fixture("storm.pdf"),
    "Cy.txt": "Storms came.",
  };
  await batch.choose({ ...files, "Di.md": "# ", "Ed.pdf": fixture("scan.pdf") });
  await expect(page.getByRole("list", { name: "Bad rows" })).toContainText(/Ed\.pdf.*probably a scan/);
  await batch.box("Source").fill("Storms closed the harbour. Ferries will resume on Monday.");
  await batch.start();
  const text = "Storm news\n\nStorms closed the harbour & the café. Ferries will resume on Monday.";
  expect(await batch.exported()).toMatchObject([
    { name: "Ana", text },
    { name: "Bo", text },
    { name: "Cy", text: "Storms came." },
    { name: "Di", problem: expect.stringMatching(/./) },
    { name: "Ed", problem: expect.stringMatching(/Ed\.pdf.*probably a scan/) },
  ]);
});

test("on a slow machine, a key just after Enter leaves the grade as it was", async ({ batch, page }) => {
  await openClass(batch);
  await batch.box("Grade for Hana").fill("A");
  await batch.press("Grade the most useful next");
  await expect(batch.box("Your grade")).toBeFocused();
  const name = page.getByRole("complementary").locator("h3 bdi");
  const offered = await name.textContent();
  const recover = await page.evaluateHandle(() => {
    const [{ now }, { setTimeout }, held] = [Date, window, []];
    let clock = now();
    Date.now = () => (clock += 100);
    window.setTimeout = (...timer) => held.push(timer);
    return () => {
      [Date.now, window.setTimeout] = [now, setTimeout];
      for (const timer of held) setTimeout(...timer);
    };
  });
  await page.keyboard.type("C\n-");
  await recover.evaluate((now) => now());
  await expect(name).not.toHaveText(offered);
  expect((await batch.exported()).find((row) => row.Student === offered).Grade).toBe("C");
});

test("no worker starts a worker, which can block for ever in Firefox", async ({ batch, page }) => {
  await page.workers()[0].evaluate(() => {
    self.Worker = undefined;
  });
  await batch.example("A class");
  await expect(batch.view).toContainText("From 7 grades, suggestions are off by");
  await expect(page.getByRole("alert")).toHaveCount(0);
  // The table's worker and the idle trainer stay. The language layer's is ended.
  await expect.poll(() => page.workers().length).toBe(2);
});

test("the teacher chooses which submission counts, and nobody copies themselves", async ({ batch, page }) => {
  await openRows(batch, [
    ["Ana", DAMS],
    ["Ben", DAMS],
    ["ana", `${DAMS} Good.`],
    ["Cy", CROPS],
    ["Cy", CROPS],
  ]);
  const pairs = page.getByRole("list", { name: /classmate/ }).getByRole("listitem");
  await batch.press("Ideas and copying");
  await expect(pairs).toHaveText([/^Ben and ana/]);
  await expect(batch.region("Ideas missed most")).toContainText("of 3");

  await batch.press("2 students resubmitted");
  await expect(batch.rows).toHaveText([/superseded/, /Good/, /superseded/, /Growers/]);
  await batch.rows.nth(1).getByRole("button").click();
  await page.getByRole("radio", { name: "Row 2" }).click();
  await expect(page.getByRole("complementary")).toContainText("Superseded");
  await batch.rows.nth(3).getByRole("button").click();
  await expect(page.getByRole("complementary")).toContainText("Growers");
  await batch.press("This is another student");
  await batch.scored();

  await page.reload();
  await batch.scored();
  await batch.press("Ideas and copying");
  await expect(pairs).toHaveText([/^Ana and Ben/, /^Cy \(row 5\) and Cy \(row 6\)/]);
  expect((await batch.exported()).map((row) => row.resubmission ?? "")).toEqual([
    "counts (teacher)",
    "",
    "superseded",
    "",
    "another student (teacher)",
  ]);
});

test("sixty copies that quote the source are one group", async ({ batch, page }) => {
  const copy = `It says "${SOURCE.split(/\s+/).slice(0, 30).join(" ")}" and I agree with that.`;
  await openRows(batch, [["Ana", DAMS], ...Array.from({ length: 60 }, (_, at) => [`Pupil ${at}`, copy])]);
  await batch.press("Ideas and copying");
  await expect(page.getByRole("list", { name: /classmate/ })).toContainText(/Pupil 7 and 52 more100%/);
  await batch.press("A group of 60");
  await expect(batch.view).toContainText("60 of 61 shown");
});

test("late files and rows join a graded class", async ({ batch, page }) => {
  await openClass(batch);
  await batch.box("Grade for Hana").fill("A");
  await batch.press("It is about beavers.");
  await page.getByRole("checkbox", { name: IDEAS[1] }).click();
  await batch.press("Add hand-ins");
  await batch.choose({ "class.xlsx": WORKBOOK, "Zoe.txt": DAMS, "Abe.pdf": "%PDF-1.4 cut short" });
  await expect(batch.view).toContainText("Passed over 24 rows");
  await batch.box("Or paste cells from a spreadsheet").fill(`Bea\t7B\t${CROPS}\tC`);
  await batch.press("Use these cells", "Add 3 rows");
  await expect(batch.view).toContainText("27 summaries");
  await batch.scored();

  await page.reload();
  const rows = await batch.exported();
  expect(rows[7]).toMatchObject({ Student: "Hana", Grade: "A" });
  expect(rows[18]).toMatchObject({ Student: "Sam", [`idea 2: ${IDEAS[1]}`]: "yes (teacher)" });
  expect(rows.slice(24)).toMatchObject([
    { Student: "Zoe", Summary: DAMS, "suggested grade": expect.stringMatching(/^[A-E]$/) },
    { Student: "Abe", problem: expect.stringContaining("Abe.pdf") },
    { Student: "Bea", Class: "7B", Grade: "C" },
  ]);
});

test("Batch opens the grader that it saved, before or after the class", async ({ batch, page }) => {
  await batch.example("A class");
  const row = (await batch.exported())[10];
  await batch.press("Grader");
  const grader = { "heat.grader.json": await batch.download("Save the grader") };
  const suggestion = page.locator("td .suggested").first();

  await batch.press("New batch");
  await batch.choose(grader);
  await expect(batch.view).toContainText("The suggestions will come from the grader");
  await drop(batch, { "Ana.txt": row.Summary, "Bo.txt": DAMS });
  await expect(batch.box("Source")).toHaveValue(/^Many cities/);
  await batch.start();
  await page.reload();
  await expect(suggestion).toHaveText(`about ${row["suggested grade"]}`);

  await batch.press("Grader", "Learn from this class's grades instead", "Summaries");
  await expect(batch.view).toContainText("Grade 5 more summaries.");
  await batch.choose({ "notes.json": "{}" }, "Open a saved grader");
  await expect(page.getByRole("alert")).toContainText("is not a Sumlens grader");
  await batch.choose(grader, "Open a saved grader");
  await expect(suggestion).toHaveText(`about ${row["suggested grade"]}`);

  await batch.press("New batch");
  await openRows(batch, [
    ["Ana", DAMS],
    ["Bo", CROPS],
  ]);
  await batch.choose(grader, "Open a saved grader");
  await expect(page.getByRole("alert")).toContainText("only knows the source that it learned on");
});

test("a file dropped on the preview joins the others, under the source and ideas that are shown", async ({
  batch,
  page,
}) => {
  await batch.choose({ "class.tsv": `Name\tSummary\tTerm\nAna\t${DAMS}\t3\nBo\tBeavers built dams.\t4` });
  await batch.choice("Term").selectOption("Your grade");
  await batch.box("Source").fill(SOURCE);
  await batch.box("Key ideas").fill(IDEAS[0]);
  await drop(batch, { "more.tsv": `Name\tSummary\tTerm\nCy\t${CROPS}\t5\nDi\tPonds are good for frogs.\t6` });
  await expect(batch.button("Score 4 rows")).toBeVisible();
  await drop(batch, { "marks.csv": "Name,Mark\nAna,3\nBo,4" });
  await expect(page.getByRole("alert")).toContainText("no column of summaries");
  await drop(batch, { "Ed.txt": "Otters came back." });
  await expect(batch.button("Score 5 rows")).toBeVisible();
  await batch.start();
  await expect(batch.box("Grade for Cy")).toHaveValue("5");
  const found = (await batch.exported()).map((row) => [row.Name, row[`idea 1: ${IDEAS[0]}`]]);
  expect([found[1], found[4]]).toEqual([
    ["Bo", "found"],
    ["Ed", "not found"],
  ]);
});

test("a long name is shown whole, and a long summary opens at its start", async ({ batch, page }) => {
  const name = "Maximiliana Wolkenstein-Abernathy";
  await openRows(
    batch,
    [name, "Bo", "Cy"].map((it) => [it, `${it} begins. ${`${DAMS} ${CROPS} `.repeat(15)}`]),
  );
  const cell = page.getByRole("cell", { name, exact: true });
  expect(await cell.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  const panel = page.getByRole("complementary");
  await batch.press("Grade the most useful next");
  for (let turn = 0; turn < 2; turn++) {
    await expect(batch.box("Your grade")).toBeFocused();
    await expect(panel.locator("h3")).toBeInViewport({ ratio: 1 });
    expect(await panel.evaluate((it) => it.scrollTop)).toBe(0);
    const shown = await panel.locator("h3").textContent();
    await panel.evaluate((it) => it.scrollTo(0, it.scrollHeight));
    await page.keyboard.press("Enter");
    await expect(panel.locator("h3")).not.toHaveText(shown);
  }
});

test("a table too long for a class says so", async ({ batch }) => {
  await batch.choose({
    "class.csv": `Name,Summary\n${"Ana,The dams hold the river back.\n".repeat(20_001)}`,
  });
  await expect(batch.view).toContainText("A class can have up to 20,000 rows");
});
