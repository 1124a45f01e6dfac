// The site without a network, through an update, and under its content security policy.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { Batch } from "./support/batch.js";
import { expect, HARBOUR, Playground, test } from "./support/playground.js";
import { root, serve } from "./support/site.js";

test.use({ serviceWorkers: "allow" });
test.slow();

const foot = (page) => page.getByRole("complementary", { name: "Offline use" });
const installed = (page) => expect(foot(page)).toContainText("without a network", { timeout: 60_000 });

async function goTo(app, view) {
  await app.page.getByRole("link", { name: view, exact: true }).click();
}

test("with the server stopped, a reload still scores, and every view and what was used once works", {
  tag: "@firefox",
}, async ({ page }) => {
  const site = await serve();
  const app = await new Playground(page).open(`${site.url}#/check`);
  // Under 30 MB is left once the dictionary, which came before the service worker, is kept too.
  await expect(foot(page)).toContainText(/\((7\d|80) MB\)/, { timeout: 60_000 });
  site.close();
  await page.reload();
  await app.scored();
  await app.box("Source").fill(HARBOUR.source);
  await app.box("Your summary").fill("The harbour was shut becuase of storms.");
  await expect(app.marks("Your summary", "mark.fault")).toContainText(["becuase"], { timeout: 60_000 });
  await goTo(app, "Playground");
  await app.enter({ references: ["the cat sat down"], candidate: "the cat" });
  expect(await app.value("rouge1.recall")).toBe(0.5);
  await goTo(app, "Learn");
  await expect(page.getByRole("link", { name: "Fool ROUGE" })).toBeVisible();
  await goTo(app, "Batch");
  const batch = new Batch(page);
  await batch.example("Two systems");
  await expect(batch.rows.first()).toBeVisible();
});

test("one button fetches the rest, the model included", async ({ page }) => {
  const site = await serve();
  const app = await new Playground(page).open(site.url);
  await installed(page);
  await app.press(/^Get the rest for offline use/);
  await expect(foot(page)).toContainText("All of Sumlens works", { timeout: 60_000 });
  site.close();
  await page.reload();
  await app.enter({
    references: ["The king bought a large ship."],
    candidate: "The monarch purchased a big vessel.",
  });
  await page.getByRole("checkbox", { name: "Match by meaning" }).check();
  await expect(page.getByText("Matching by meaning, on your device")).toBeVisible({ timeout: 60_000 });
  expect(await app.value("pyramid.modified")).toBe(1);
});

test("an update waits for the other tabs, mixes no files and keeps the work", async ({ page, context }) => {
  const folder = mkdtempSync(`${tmpdir()}/sumlens-`);
  cpSync(`${root}/dist`, folder, { recursive: true });
  const site = await serve(folder);
  const app = await new Playground(page).open(site.url);
  await installed(page);
  const other = await context.newPage();
  await new Playground(other).open(site.url);
  await app.enter(HARBOUR);

  const index = `${folder}/index.html`;
  writeFileSync(index, readFileSync(index, "utf8").replace("<title>", "<title>Newer "));
  for (const file of ["offline.css", "meaning/model.js"]) appendFileSync(`${folder}/${file}`, "/* newer */");
  execFileSync(`${root}/scripts/list-site.sh`, [folder]);
  const isNewer = (file) =>
    page.evaluate(async (file) => (await (await fetch(file)).text()).includes("/* newer */"), file);
  await page.reload();
  await expect(foot(page)).toContainText("A new version", { timeout: 60_000 });
  await expect(page).not.toHaveTitle(/Newer/);
  expect(await isNewer("offline.css")).toBe(false);
  const [worker] = context.serviceWorkers();
  const refusal = () =>
    globalThis.keep(["meaning/model.js"]).then(
      () => "kept",
      () => "refused",
    );
  expect(await worker.evaluate(refusal)).toBe("refused");

  await app.press("Reload to use it");
  await expect(foot(page)).toContainText("Close your other Sumlens tabs");
  await other.close();
  await app.box("Candidate").fill("Typed a moment before.");
  await app.press("Reload to use it");
  await expect(page).toHaveTitle(/Newer/);
  await expect(app.box("Candidate")).toHaveValue("Typed a moment before.");
  expect([await isNewer("offline.css"), await isNewer("meaning/model.js")]).toEqual([true, true]);
  site.close();
  rmSync(folder, { recursive: true });
});

test("the content security policy refuses another origin and inline scripts", async ({ browser, site }) => {
  // A context of its own, since a refusal is a console error.
  const [page, other] = [await browser.newPage({ serviceWorkers: "block" }), await serve()];
  await new Playground(page).open(site);
  const refused = await page.evaluate(async (address) => {
    const refused = [];
    addEventListener("securitypolicyviolation", (event) => refused.push(event.effectiveDirective));
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    await fetch(address, { mode: "no-cors" }).catch(() => {});
    await new Promise((resolve) =>
      Object.assign(new Image(), { onerror: resolve, onload: resolve, src: address }),
    );
    await new Promise((resolve) => setTimeout(resolve, 200));
    return refused;
  }, other.url);
  other.close();
  await page.close();
  expect(refused.toSorted()).toEqual(["connect-src", "img-src", "script-src-elem"]);
});
