// DUCView files in the page, and the module that is fetched to convert them.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, HARBOUR, Playground, test } from "./support/playground.js";
import { root, sumlens } from "./support/site.js";

const PAN = readFileSync(`${root}/crates/formats/tests/fixtures/harbour.pan`, "utf8");

test("an annotation is opened, corrected and saved for the command", async ({ app, page }) => {
  await app.drop("Source", { "harbour.pan": PAN.replace("gales", "g\ufffdles") });
  await expect(app.box("Candidate")).toHaveValue(/^The port is shut/);
  expect(await app.value("pyramid.original")).toBe(5 / 7);
  await expect(app.explanation).toContainText("Any cause will do");
  await page
    .getByRole("toolbar", { name: "Units" })
    .getByRole("button", { name: /Ferries resume/ })
    .click();
  await app.press("Not expressed");
  expect(await app.value("pyramid.modified")).toBe(3 / 5);

  const answer = execFileSync(sumlens, ["pyramid", await app.saved("Share", /\(\.pan\)/)]);
  expect(JSON.parse(answer).scores["pyramid.modified"]).toBe(3 / 5);
  const pyramid = readFileSync(await app.saved("Share", /\(\.pyr\)/));
  await app.press("Clear all");
  await app.drop("Source", { "HARBOUR.PYR": pyramid });
  await expect(app.explanation).toContainText("It was on Friday");
  await app.box("Candidate").fill("Cafes stayed open.");
  expect(await app.value("pyramid.modified")).toBe(1 / 5);
});

test("an untouched annotation reopens as guesses, in its own language", async ({ app, page }) => {
  await app.press("Examples", /Spanish/, "Pyramid, modified");
  const scores = async () => [await app.value("pyramid.modified"), await app.value("pyramid.soft")];
  const before = await scores();
  const annotation = readFileSync(await app.saved("Share", /\(\.pan\)/));
  await app.press("Clear all");
  await app.drop("Source", { "untouched.pan": annotation });
  await expect(page.locator(".card.chosen")).toContainText(/checked 0 of its \d+ guesses/);
  expect(await scores()).toEqual(before);
});

test("a malformed file changes nothing, and a repair is reported", async ({ app, page }) => {
  await app.enter(HARBOUR);
  await app.drop("Source", { "bad.pan": PAN.replace('<scu uid="2"', "<scu") });
  await expect(page.getByRole("alert")).toContainText("Line 38");
  await expect(app.box("Source")).toHaveValue(HARBOUR.source);
  await app.drop("Source", { "shifted.pan": PAN.replace('start="36"', 'start="30"') });
  await expect(page.getByRole("alert")).toContainText("wrong offsets");
  expect(await app.value("pyramid.modified")).toBe(1);
});

test("the converter is fetched only when needed, and its failure is explained", async ({
  page,
  context,
  site,
}) => {
  let fetches = 0;
  await context.route(/documents-worker\.js/, (route) => {
    fetches++;
    return route.fulfill({ contentType: "text/javascript", body: "" });
  });
  const app = await new Playground(page).open(site);
  await app.press("Summary accuracy");
  expect(fetches).toBe(0);
  await app.drop("Source", { "harbour.pan": PAN });
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await context.unrouteAll();
  await app.drop("Source", { "harbour.pan": PAN });
  await expect(app.box("Candidate")).toHaveValue(/^The port is shut/);
});
