import { randomBytes } from "node:crypto";
import { command, expect, HARBOUR, Playground, test } from "./support/playground.js";

test("a link opens the same document and score, and the visitor keeps their own work", {
  tag: "@firefox",
}, async ({ app, page }) => {
  await app.enter(HARBOUR);
  await app.press("Other variants", "ROUGE- SU4");
  const score = await app.value("rougeSU4.f");
  const link = await app.copied("Share", /Copy link/);
  await app.enter({ candidate: "The visitor's own draft" });

  await page.goto("about:blank");
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await app.open(link);
  await expect(app.box("Source")).toHaveValue(HARBOUR.source);
  expect(await app.value("rougeSU4.f")).toBe(score);
  expect(requested.join()).not.toContain("share=");

  await app.box("Candidate").fill("An edit");
  await page.reload();
  await expect(app.box("Candidate")).toHaveValue("An edit");
  await app.press("Open", /visitor's own draft/);
  await expect(app.box("Candidate")).toHaveValue("The visitor's own draft");
});

test("a cut or over-large link gets a message and changes nothing", async ({ app, page, site }) => {
  const link = await app.copied("Share", /Copy link/);
  await app.enter(HARBOUR);
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.goto(`${site}#/?share=1.${"A".repeat(50_000)}`);
  await expect(page.getByRole("alert")).toContainText("limit of 32,000 characters");
  await expect(app.box("Source")).toHaveValue(HARBOUR.source);
});

test("a document too long for a link is saved and opened as a file", { tag: "@firefox" }, async ({
  app,
  page,
  context,
  site,
}) => {
  const source = randomBytes(30_000).toString("hex").replace(/.{6}/g, "$& ");
  await app.enter({ ...HARBOUR, source });
  await app.press("Share");
  await expect(page.getByText("too long for a link")).toBeVisible();
  const file = await app.saved(/Save as a file/);
  await app.press("Clear all");

  const other = await new Playground(await context.newPage()).open(site);
  await other.press("Open");
  const [chooser] = await Promise.all([
    other.page.waitForEvent("filechooser"),
    other.press(/Open a saved file/),
  ]);
  await chooser.setFiles(file);
  await expect(other.box("Source")).toHaveValue(source);
  await other.drop("Source", { "cut.sumlens.json": '{"format":"sumlens-document",' });
  await expect(other.page.getByRole("alert")).toContainText("is damaged");
  const huge = { source: "x".repeat(5_000_001), references: [], candidates: [] };
  await other.drop("Source", {
    "huge.json": JSON.stringify({ format: "sumlens-document", version: 1, document: huge }),
  });
  await expect(other.page.getByRole("alert")).toContainText("the limit is 5 MB");
});

test("scores are copied in each format, with the signature", async ({ app }) => {
  await app.enter(HARBOUR);
  const { scores, signature } = command(HARBOUR);
  expect(JSON.parse(await app.copied("Share", "JSON"))).toMatchObject([{ scores, signature }]);
  for (const [format, part] of [
    ["Markdown", "| ROUGE-1 recall | 0.5455 |"],
    ["CSV", `,${6 / 11},`],
    ["LaTeX", "ROUGE-1 recall & 0.5455 \\\\"],
  ]) {
    const table = await app.copied("Share", format);
    expect(table).toContain(part);
    expect(table).toContain(signature);
  }
});
