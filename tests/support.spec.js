// Support, with the real models.
import { command, expect, Playground, test } from "./support/playground.js";

const TRIAL = {
  source:
    "The drug is effective against cancer. The trial cost 12 million pounds. Patients took it for a year, and most " +
    "of them went back to work. Doctors in Leeds ran the study.",
  references: ["The drug is effective against cancer."],
  candidate:
    "The medicine is ineffective against tumours. A majority of the people treated returned to their jobs.",
};

test.slow();

const claims = (page) => page.getByRole("group", { name: "Claims" }).locator(".claim");
const card = (page) => page.locator(".card", { hasText: /^Support/ });

test("without a model, only names and numbers are checked, and the card says so", async ({ app, page }) => {
  await app.enter({ ...TRIAL, candidate: "The trial in Leeds and Oslo cost 40 million pounds." });
  await expect(card(page)).toContainText("2 new names or numbers. Claims not checked.");
  await expect(page.locator('[data-score="support.score"]')).toHaveCount(0);
  await app.press("Support");
  await expect(app.marks("Candidate", "mark.fault")).toHaveText(["Oslo", "40 million"]);
  await app.press("Check them");
  await expect(page.getByRole("region", { name: "The model" })).toContainText(/a model of (7\d|80) MB/);
});

test("offline, a reversed fact is flagged beside its passage, and a free paraphrase is supported", async ({
  page,
  site,
  context,
}) => {
  const app = await new Playground(page).open(site);
  await app.press("Check them", /^Load the model/);
  await expect(card(page)).toContainText(/claims? found/, { timeout: 60_000 });
  await context.setOffline(true);
  await app.enter(TRIAL);
  await app.press("Support");
  await expect(claims(page)).toContainText([
    /The source says otherwise.*ineffective against tumours.*Source The drug is effective against cancer/,
    /The source says this.*returned to their jobs.*most of them went back to work/,
  ]);
  await expect(app.marks("Source", "mark.contradicted")).toHaveText([
    "The drug is effective against cancer.",
  ]);
  await expect(card(page)).toContainText("1 of 2 claims found, 1 contradicted");
  const { scores, signature } = command({ ...TRIAL, entailment: "small", metrics: ["support"] });
  expect(await app.value("support.score")).toBeCloseTo(scores["support.score"], 1.5);
  await expect(page.locator(".signature")).toHaveText(signature);
  await claims(page).nth(1).getByRole("button").hover();
  await expect(app.marks("Source", "mark.lit")).toContainText(["went back to work"]);

  await app.press("Pyramid, modified");
  expect(await app.value("pyramid.modified")).toBe(0);
  await expect(app.button(/seems to say otherwise/)).toContainText("ineffective against tumours");

  await app.press("Support");
  await claims(page).first().getByText("Says this").click();
  await expect(card(page)).toContainText("2 of 2 claims found");
  await context.setOffline(false);
  await page.reload();
  await expect(card(page)).toContainText("2 of 2 claims found", { timeout: 60_000 });
  await app.press(/^Guess again/);
  await expect(card(page)).toContainText("1 contradicted");

  await app.box("Candidate").fill("The drug is effective against cancer.");
  expect(await app.value("support.score")).toBe(1);
  await app.press("Negate", /negated$/);
  await expect(claims(page)).toContainText([/says otherwise.*is not effective/]);
});

test("a browser that kept the embedding model alone matches by meaning, and is offered the rest", async ({
  app,
  page,
  context,
}) => {
  await context.route(/bytes\.txt/, (route) => route.fulfill({ body: "0 2\n" }));
  await app.enter(TRIAL);
  await app.press("Check them", "Load the model (24 MB)");
  const panel = page.getByRole("region", { name: "The model" });
  await expect(panel).toContainText(/not checked without the entailment model.*sumlens model get small/, {
    timeout: 60_000,
  });
  await expect(card(page)).toContainText("Claims not checked");
  await context.unrouteAll();
  await page.reload();
  await page.getByRole("button", { name: /^Add it \(5\d MB\)/ }).click({ timeout: 60_000 });
  await expect(card(page)).toContainText("1 contradicted", { timeout: 60_000 });
});
