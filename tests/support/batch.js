// The Batch view as a user meets it.
import { readFileSync } from "node:fs";
import { test as base, expect, Playground } from "./playground.js";

export { expect };

export const test = base.extend({
  batch: async ({ page, site }, use) => {
    await use(await new Batch(page).open(`${site}#/batch`));
  },
});

export class Batch extends Playground {
  get view() {
    return this.page.getByRole("region", { name: "Batch", exact: true });
  }

  async scored() {
    await this.settled(this.view, 60_000);
  }

  /** `files` has each file's content by its name. */
  async choose(files, button = "Choose files") {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    const all = Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "",
      buffer: Buffer.from(content),
    }));
    await (await chooser).setFiles(all);
  }

  async start() {
    await this.press(/^Score \d/);
    await expect(this.button("Export")).toBeVisible();
    await this.scored();
  }

  async example(name) {
    await this.press(new RegExp(`^${name}`));
    await expect(this.button("Export")).toBeVisible();
    await this.scored();
  }

  choice(name) {
    return this.page.getByRole("combobox", { name, exact: true });
  }

  get rows() {
    return this.page.getByRole("group", { name: "Table of summaries" }).locator("tbody tr");
  }

  region(name) {
    return this.page.getByRole("region", { name, exact: true });
  }

  async download(...presses) {
    await this.scored();
    return readFileSync(await this.saved(...presses));
  }

  /** The export, as an object for each row. */
  async exported(format = "JSON Lines") {
    const lines = String(await this.download("Export", format)).trim();
    return lines.split("\n").map((line) => JSON.parse(line));
  }
}
