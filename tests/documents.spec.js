// Documents, dropped on a box, and the markup within a text.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, HARBOUR, test } from "./support/playground.js";
import { root } from "./support/site.js";

const fixture = (name) => readFileSync(`${root}/crates/import/tests/fixtures/${name}`);
const TEXT = "Storm news\n\nStorms closed the harbour & the café. Ferries will resume on Monday.";

test("each kind of file fills a box with the same text", { tag: "@firefox" }, async ({ app }) => {
  await app.enter({ references: [TEXT] });
  for (const [name, content] of Object.entries({
    "storm.docx": fixture("storm.docx"),
    "storm.PDF": fixture("storm.pdf"),
    "rich text.txt":
      "{\\rtf1 Storm news\\par Storms closed the harbour & the caf\\'e9. Ferries will resume on Monday.}",
    "storm.md": `# ${TEXT.replace("closed", "*closed*")}`,
    "storm.html": `<h1>${TEXT.replace("\n\n", "</h1><script>alert(1)</script><p>")}`,
  })) {
    await app.box("Candidate").fill("");
    await app.drop("Candidate", { [name]: content });
    await expect(app.box("Candidate")).toHaveValue(TEXT);
    expect(await app.value("rouge1.f")).toBe(1);
  }
});

test("a PDF that the browser printed in a narrow, double-spaced column reads as it was typed", async ({
  app,
  context,
}) => {
  const [printer, text] = [await context.newPage(), `${HARBOUR.source} Officials fixed the floodgates.`];
  await printer.setContent(
    `<p style="width: 11em; line-height: 2.4">${text.replace("morning", "mor&#x2010;<br>ning")}</p>`,
  );
  const pdf = await printer.pdf();
  await printer.close();
  await app.enter({ references: [text] });
  await app.drop("Candidate", { "essay.pdf": pdf });
  await expect(app.box("Candidate")).not.toHaveValue("");
  expect(await app.value("rouge1.f")).toBe(1);
  expect(await app.box("Candidate").inputValue()).not.toMatch(/\w\n/);
});

test("a scanned, encrypted, damaged or swollen file says which it is, and the box keeps its text", async ({
  app,
  page,
}) => {
  test.slow();
  const swollen = deflateSync(Buffer.alloc(210_000_000, " "), { level: 1 });
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 9 9] /Contents 4 0 R >>",
    `<< /Filter /FlateDecode /Length ${swollen.length} >>\nstream\n${swollen.toString("latin1")}\nendstream`,
  ];
  let [bomb, table] = ["%PDF-1.4\n", "xref\n0 5\n0000000000 65535 f \n"];
  for (const [at, object] of objects.entries()) {
    table += `${String(bomb.length).padStart(10, "0")} 00000 n \n`;
    bomb += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  bomb += `${table}trailer\n<< /Size 5 /Root 1 0 R >>\nstartxref\n${bomb.length}\n%%EOF`;
  await app.enter(HARBOUR);
  for (const [name, content, reason] of [
    ["scan.pdf", fixture("scan.pdf"), "probably a scan"],
    ["locked.pdf", fixture("encrypted.pdf"), "is encrypted"],
    ["cut.docx", fixture("storm.docx").subarray(0, 900), "is damaged"],
    ["swollen.pdf", Buffer.from(bomb, "latin1"), "unpacks to more than"],
    ["photo.txt", Buffer.from("89504e470d0a1a0a0000", "hex"), "is a picture"],
  ]) {
    await app.drop("Source", { [name]: content });
    await expect(page.getByRole("alert")).toContainText(new RegExp(`${name}.*${reason}`), {
      timeout: 60_000,
    });
    await expect(app.box("Source")).toHaveValue(HARBOUR.source);
  }
});

test("after a PDF the page says to look it over, and names a page that it could not read", async ({
  app,
  page,
}) => {
  await app.drop("Candidate", { "essay.pdf": fixture("producers/pdflatex.pdf") });
  await expect(app.box("Candidate")).toHaveValue(/help for family-run shops, the café/);
  await expect(page.getByRole("alert")).toContainText("look them over");
  await app.drop("Source", { "report.pdf": fixture("producers/partly-scanned.pdf") });
  await expect(page.getByRole("alert")).toContainText("Page 3 of “report.pdf” could not be read");
  await expect(app.box("Source")).toHaveValue(TEXT);
});

test("several files become one source, with their names shown and not scored", async ({ app }) => {
  await app.enter({ candidate: `${TEXT} Bees left.` });
  const whisper = JSON.stringify({ segments: [{ start: 0, text: " Bees left." }] });
  await app.drop("Source", { "harbour.docx": fixture("storm.docx"), "orchard.json": whisper });
  await expect(app.marks("Source", "mark.unspoken")).toHaveText([/harbour\.docx/, /orchard\.json/]);
  expect(await app.value("js.bits")).toBe(0);
  await app.drop("Candidate", { "talk.json": whisper });
  await expect(app.box("Candidate")).toHaveValue("Bees left.\n");
});

test("a chat model's Markdown draws a warning that offers to leave it out", async ({ app, page }) => {
  await app.enter({
    references: ["Storms closed the café."],
    candidate: "## Summary\n1. Storms closed the caf&eacute;.<br>",
  });
  expect(await app.value("rouge1.f")).toBeCloseTo(0.8, 12);
  await app.press("Leave them out");
  await expect(app.marks("Candidate", "mark.unspoken")).toHaveText(["## Summary", "1. ", "<br>"]);
  expect(await app.value("rouge1.f")).toBe(1);
  await page.reload();
  await expect(app.explanation).toContainText("clean:yes");
});
