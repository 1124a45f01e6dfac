import { expect, test } from "./support/playground.js";

const TEXTS = { references: ["dogs bark at night", "all night long"], candidate: "cats prowl at night" };

test("pointing at a word lights its partners", { tag: "@firefox" }, async ({ app, page }) => {
  await app.enter(TEXTS);
  await page.mouse.move(...(await app.centre(app.marks("Candidate").filter({ hasText: "night" }))));
  await expect(page.locator(".lit")).toHaveText(["night", "night", "night", "night"]);
  await page.mouse.move(5, 5);
  await expect(page.locator(".lit")).toHaveCount(0);
});

test("the caret and the explanation's rows light them too", async ({ app, page }) => {
  await app.enter(TEXTS);
  await page.mouse.move(5, 5);
  await page.keyboard.press("ArrowLeft");
  await expect(app.marks("Reference 2", ".lit")).toHaveText(["night"]);
  await app.button("dogs").focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("mark.lit")).toHaveText(["bark"]);
});

test("a caret that moves while scores are on their way lights its word when they come", async ({
  app,
  page,
}) => {
  await app.enter({ ...TEXTS, candidate: "cats" });
  await page.mouse.move(5, 5);
  const answer = await page.evaluateHandle(() => {
    const { promise, resolve } = Promise.withResolvers();
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...order) {
      promise.then(() => post.apply(this, order));
    };
    return resolve;
  });
  await app.box("Candidate").fill(TEXTS.candidate);
  await page.keyboard.press("ArrowLeft");
  await answer.evaluate((now) => now());
  await expect(app.marks("Reference 2", ".lit")).toHaveText(["night"]);

  await page.keyboard.press("End");
  await page.keyboard.type(" long");
  await expect(app.marks("Candidate", "mark.match").last()).toContainText("long");
  await expect(page.locator(".lit")).toHaveCount(0);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a tap lights them, and the light stays", async ({ app, page }) => {
    await app.enter(TEXTS);
    await page.touchscreen.tap(...(await app.centre(app.marks("Candidate").filter({ hasText: "night" }))));
    await expect(app.marks("Reference 1", ".lit")).toHaveText(["night"]);
    await app.button("bark").tap();
    await expect(page.locator("mark.lit")).toHaveText(["bark"]);
  });
});

/** Double-clicks where a mark is drawn, and returns what that selects in the textarea above it. */
async function wordOver(app, name, mark) {
  await app.page.mouse.click(...(await app.centre(mark)));
  return app.box(name).evaluate(({ value, selectionStart: caret }) => {
    const near = value.slice(Math.max(caret - 20, 0), caret);
    return near.match(/\p{L}*$/u)[0] + value.slice(caret).match(/^\p{L}*/u)[0];
  });
}

for (const zoom of [1, 1.5]) {
  test(`marks lie under their words after emoji and in right-to-left text, at zoom ${zoom}`, {
    tag: "@firefox",
  }, async ({ app, page }) => {
    await page.evaluate(
      (zoom) => document.documentElement.style.setProperty("font-size", `${16 * zoom}px`),
      zoom,
    );
    const candidate = `${"👩‍👩‍👧 e\u0301 office\tfi ".repeat(9)}target\n\n${"שלום עולם ".repeat(7)}חתול.`;
    await app.enter({ references: ["target חתול"], candidate });
    await app.box("Candidate").press("Control+Home");
    await app.box("Candidate").pressSequentially("new words ");
    await app.scored();
    for (const word of ["target", "חתול"]) {
      expect(
        await wordOver(app, "Candidate", app.marks("Candidate", "mark.match").filter({ hasText: word })),
      ).toBe(word);
    }
  });
}

for (const [layout, gap] of [
  ["paragraphs", "\n\n"],
  ["one paragraph", " "],
]) {
  test(`a partner deep in a long source of ${layout} is brought into view, aligned`, async ({ app }) => {
    const filler = `Nothing much happened in the town on that day or on the next.${gap}`.repeat(900);
    await app.enter({ references: ["Zebras escaped."], candidate: "Zebras escaped." });
    await app.drop("Source", { "long.txt": `${filler}Zebras escaped. ${filler}` });
    await expect(app.page.getByText("23,402 words")).toBeVisible();
    await app.press("JS divergence");
    await app.page.waitForTimeout(600);
    await app.button(/^zebras/).focus();
    const mark = app.marks("Source", "mark.lit");
    await expect(mark).toHaveText("Zebras");
    await app.page.waitForTimeout(300);
    expect(await wordOver(app, "Source", app.marks("Source", "mark.match").first())).toBe("Zebras");
  });
}

test("marks stay under their words when the browser scrolls to one, as its search does", async ({ app }) => {
  await app.enter({ references: ["Zebras escaped."], candidate: "Nothing\nhappened\nuntil\nzebras" });
  const mark = app.marks("Candidate", "mark.match");
  await mark.evaluate((it) => it.scrollIntoView({ block: "center" }));
  await expect.poll(() => wordOver(app, "Candidate", mark)).toBe("zebras");
});

test("an article pasted into an empty box shows its start", async ({ app, page }) => {
  await app.enter({});
  await page.evaluate(() => navigator.clipboard.writeText("A line of text.\n".repeat(200)));
  await app.box("Source").press("Control+v");
  await expect(page.getByText("800 words")).toBeVisible();
  await expect.poll(() => app.box("Source").evaluate((box) => box.scrollTop)).toBe(0);
});

test("highlights can be turned off", async ({ app, page }) => {
  await expect(app.marks("Candidate").first()).toBeVisible();
  await page.getByLabel("Highlights").uncheck();
  await expect(page.locator("mark")).toHaveCount(0);
});

test("Ctrl+Z works in a box", async ({ app, page }) => {
  const before = await app.box("Candidate").inputValue();
  await app.box("Candidate").pressSequentially("x");
  await app.scored();
  await page.keyboard.press("Control+z");
  await expect(app.box("Candidate")).toHaveValue(before);
});
