// The page as a user meets it. Every test fails on a console error or a request to another origin.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { downloadsPath, serve, sumlens } from "./site.js";

export { expect };

export const HEADLINES = ["rouge1.f", "pyramid.modified", "summary_accuracy.score", "js.bits"];

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  faults: ({}, use) => use([]),
  context: async ({ context, faults }, use) => {
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().message));
    const opened = new Set();
    context.on("request", (request) => {
      const { hostname, origin } = new URL(request.url());
      if (request.isNavigationRequest() && hostname === "127.0.0.1") opened.add(origin);
      if (!opened.has(origin)) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  app: async ({ page, site }, use) => {
    await use(await new Playground(page).open(site));
  },
});

/** Runs in the page. Each turn lasts as long as a nested timer, so that it lets one slice of drawing through. */
async function isIdleOnceDrawn(region) {
  const [QUIET_TURNS, TURN_MS] = [3, 4];
  let quiet = 0;
  const observer = new MutationObserver(() => {
    quiet = 0;
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  while (quiet++ < QUIET_TURNS) await new Promise((resolve) => setTimeout(resolve, TURN_MS));
  observer.disconnect();
  return region.isConnected && region.getAttribute("aria-busy") === "false";
}

export class Playground {
  constructor(page) {
    this.page = page;
  }

  async open(url) {
    await this.page.goto(url);
    await this.scored();
    return this;
  }

  box(name) {
    return this.page.getByRole("textbox", { name, exact: typeof name === "string" });
  }

  marks(name, selector = "mark") {
    return this.box(name).locator("..").locator(selector);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async follow(link) {
    await this.page.getByRole("link", { name: link, exact: true }).click();
  }

  get explanation() {
    return this.page.locator(".explanation");
  }

  async unfold(summary) {
    await this.page.locator("summary", { hasText: summary }).first().click();
  }

  async scored() {
    await this.settled(
      this.page.getByRole("region", { name: /^(Scores|Feedback)$/, includeHidden: true }),
      15_000,
    );
  }

  /** Yew draws in slices with timers between them, so `aria-busy` counts only once the page has stopped changing. */
  async settled(region, timeout) {
    await expect(async () => {
      await expect(region).toHaveAttribute("aria-busy", "false", { timeout });
      expect(await region.evaluate(isIdleOnceDrawn)).toBe(true);
    }).toPass({ timeout, intervals: [0] });
  }

  async value(key) {
    await this.scored();
    return Number(await this.page.locator(`[data-score="${key}"]`).first().getAttribute("data-value"));
  }

  async enter({ source = "", references = [], candidate = "" }) {
    await this.press("Clear all");
    await expect(this.box("Candidate")).toBeFocused();
    await this.box("Source").fill(source);
    for (const [position, text] of references.entries()) {
      if (position > 0) await this.press("Add reference");
      await this.box(`Reference ${position + 1}`).fill(text);
    }
    await this.box("Candidate").fill(candidate);
    await this.scored();
  }

  /** Selects words in a box with the arrow keys. */
  async select(name, words) {
    await this.scored();
    const start = (await this.box(name).inputValue()).indexOf(words);
    await this.box(name).press("Control+Home");
    for (let at = 0; at < start + words.length; at++) {
      await this.page.keyboard.press(at < start ? "ArrowRight" : "Shift+ArrowRight");
    }
    await expect(this.page.getByRole("group", { name: "Selected words" })).toContainText(words);
  }

  async tabTo(locator, mostPresses = 40) {
    const isFocused = () => locator.evaluate((it) => it === document.activeElement);
    for (let presses = 0; presses < mostPresses && !(await isFocused()); presses++) {
      await this.page.keyboard.press("Tab");
    }
    await expect(locator).toBeFocused();
  }

  async drop(name, files) {
    const dataTransfer = await this.page.evaluateHandle(
      (files) => {
        const transfer = new DataTransfer();
        for (const [name, bytes] of files)
          transfer.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], name));
        return transfer;
      },
      Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]),
    );
    await this.box(name).dispatchEvent("drop", { dataTransfer });
  }

  /** Where a mark's first line is on the screen. */
  async centre(mark) {
    return mark.evaluate((element) => {
      element.closest(".editor").scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getClientRects()[0];
      return [x + width / 2, y + height / 2];
    });
  }

  /** The path of the file that some presses hand to the user. */
  async saved(...presses) {
    if (this.page.context().browser().browserType().name() === "chromium") {
      const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...presses)]);
      return download.path();
    }
    // An ordinary Firefox saves the file, but sends no event.
    mkdirSync(downloadsPath, { recursive: true });
    const paths = () => readdirSync(downloadsPath).map((name) => `${downloadsPath}/${name}`);
    for (const path of paths()) rmSync(path);
    await this.press(...presses);
    const isWhole = (path) => !path.endsWith(".part") && statSync(path, { throwIfNoEntry: false })?.size > 0;
    await expect.poll(() => paths().map(isWhole)).toEqual([true]);
    return paths()[0];
  }

  async copied(...presses) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press(...presses);
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }
}

export function command(request, name = "score") {
  return JSON.parse(execFileSync(sumlens, [name], { input: JSON.stringify(request) }));
}

export const HARBOUR = {
  source:
    "Storms closed the harbour. Ferries will resume sailing on Monday morning. Local cafes stayed open.",
  references: [
    "Storms closed the harbour. Ferries will resume sailing on Monday morning.",
    "Storms closed the harbour. Local cafes stayed open.",
  ],
  candidate: "Storms closed the harbour. Ferries resume. Storms raged.",
};
