// Relative utility's grid, the word network, transcripts and recognition errors.
import { expect, test } from "./support/playground.js";

const FOUR = {
  source:
    "Storms closed the harbour. Ferries resume sailing Monday. Cafes stayed open. Insurers expect large claims.",
  candidate: "Storms closed the harbour. Insurers expect large claims.",
};

async function paste(app, name, text) {
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.box(name).press("Control+v");
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the grid is typed, pasted and kept", async ({ app, page }) => {
  await app.enter(FOUR);
  await app.press("More", /^Relative utility/);
  await app.box("Judge 1, sentence 1").click();
  await page.keyboard.type("10\n8\n2\n5");
  expect(await app.value("relative_utility.system")).toBe(15 / 18);
  await paste(app, "Judge 2, sentence 1", "Ben\t10\t9\t3\t6\r\nCleo\t5\t8\t4\t9\r\n");
  await expect(app.box("Cleo, sentence 4")).toHaveValue("9");
  expect(await app.value("relative_utility.normalised")).toBeCloseTo(0.9334923158452575, 9);
  await expect(page.getByRole("img", { name: "Random 0.73, candidate 0.83, judges 0.84" })).toBeVisible();

  await app.box("Substitutes, sentence 1").fill("a");
  await app.box("Substitutes, sentence 4").fill("A");
  await app.box("Source").fill(`Good evening. ${FOUR.source}`);
  await page.reload();
  await expect(app.box("Cleo, sentence 5")).toHaveValue("9");
  expect(await app.value("relative_utility.system")).toBeCloseTo((10 / 18 + 10 / 19 + 9 / 17) / 3, 12);
  await expect(page.getByRole("region", { name: "Ratings" })).toContainText("3 blanks count as 0");
});

test("a rating out of range, or a table of the wrong size, is named", async ({ app, page }) => {
  await app.enter(FOUR);
  await app.press("More", /^Relative utility/);
  await app.box("Judge 2, sentence 3").pressSequentially("11");
  await expect(page.getByRole("alert")).toContainText("Judge 2, sentence 3: “11”");
  await expect(app.box("Judge 2, sentence 3")).toHaveValue("11");
  await app.box("Judge 2, sentence 3").fill("7,5");
  await expect(page.getByRole("alert")).toBeHidden();
  await paste(app, "Judge 1, sentence 1", "1\t2\n3\t4\n5\t6");
  await expect(page.getByRole("alert")).toContainText("3 by 2, but the source has 4 sentences");
  await paste(app, "Judge 1, sentence 1", "1\t2\n3\t4\n5\t60\n7\t8");
  await expect(page.getByRole("alert")).toContainText("Row 3, column 2 has “60”");
  await expect(app.box("Judge 2, sentence 3")).toHaveValue("7,5");
});

test("the network shows a compression that nobody wrote, and then its error", async ({ app, page }) => {
  await app.press("Examples", /nobody wrote/);
  const network = page.getByRole("region", { name: "The word network", exact: true });
  await expect(network).toContainText("No person wrote this");
  expect(await app.value("word_network.score")).toBe(1);
  await app.box("Candidate").fill("The new ferry finally after long delays.");
  expect(await app.value("word_network.score")).toBe(7 / 8);
  await expect(network.locator(".wrong")).toHaveText(/opened.*deleted/);
  await network.locator(".wrong").getByText("opened").hover();
  await expect(app.marks("Source", "mark.lit")).toHaveText("opened");
});

const SRT =
  "1\r\n00:00:01,000 --> 00:00:02,000\r\nAna: Storms closed the harbour.\r\n\r\n2\r\n00:00:02,000 --> 00:00:03,000\r\nBen: Yeah.\r\n";

test("a transcript's times and names are shown but not scored, even if they are odd", async ({
  app,
  page,
}) => {
  await app.enter({
    references: ["Storms closed the harbour."],
    candidate: "Storms closed the harbour. Yeah.",
  });
  await app.drop("Source", { "talk.srt": SRT });
  await expect(page.locator(".source")).toContainText("Read as SRT: 2 utterances by 2 speakers");
  expect(await app.value("js.bits")).toBe(0);
  await expect(app.marks("Source", "mark.unspoken").last()).toHaveText("Ben:");
  await app.press("Read as plain text");
  expect(await app.value("js.bits")).toBeGreaterThan(0);
  await app.press("Look for a transcript");
  await app.box("Source").fill(SRT.replace("02,000 -->", "02,000 ->"));
  expect(await app.value("js.bits")).toBe(0);
});

test("misrecognised words are marked and earn nothing", async ({ app }) => {
  await app.enter({
    source: SRT,
    references: ["Storms closed the harbour."],
    candidate: "Storms closed the harbour.",
  });
  await app.press("More", /^Recognition errors/, "Paste it");
  await expect(app.box("Recognised speech")).toBeFocused();
  await app.page.keyboard.type("storms clothed the harbour yeah");
  expect(await app.value("recognition.word_error_rate")).toBe(1 / 5);
  expect(await app.value("summary_accuracy.score")).toBe(3 / 4);
  await expect(app.marks("Candidate", "mark.misheard")).toHaveText("closed");
});
