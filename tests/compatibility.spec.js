// The site keeps to what the browsers in package.json's list have, and tells older ones so.
import { readdirSync, readFileSync } from "node:fs";
import { BROWSERS, lackingInScript, lackingInStyles } from "./support/compatibility.js";
import { expect, Playground, test } from "./support/playground.js";
import { root } from "./support/site.js";

/** What some of the browsers lack, and why the page does not suffer. A property stands for its values too. */
const HARMLESS = {
  "break-after: avoid": "a printed heading may end a page",
  cursor: "iOS has no pointer",
  "field-sizing": "editor.css has a fallback",
  "forced-color-adjust": "Safari forces no colours",
  "overflow-anchor": "only switches off what Safari does not do",
  "print-color-adjust: exact": "the prefixed property is beside it",
  resize: "on iOS a box scrolls instead",
  "scrollbar-gutter": "editor.css has a fallback",
  "scrollbar-width": "a scrollbar is of the usual width",
  ".address": "a name of our own",
  ".bytes": "a name of our own",
  ".capture": "a listener's option",
  ".changed": "a name of our own",
  ".detached": "wasm-bindgen has a fallback",
  ".forget": "a name of our own",
  ".format": "a name of our own",
  ".memory": "a module's export",
  ".records": "a name of our own",
  ".watch": "a name of our own",
  "Symbol.dispose": "wasm-bindgen asks for it first",
};

const read = (path) => readFileSync(`${root}/${path}`, "utf8");

function faultsIn(folder, extension, findLacking) {
  const files = readdirSync(`${root}/${folder}`, { recursive: true }).filter((it) => it.endsWith(extension));
  expect(files.length).toBeGreaterThan(5);
  const matters = (name) => !HARMLESS[name] && !HARMLESS[name.split(": ")[0]];
  return files.flatMap((file) =>
    findLacking(read(`${folder}/${file}`))
      .filter(matters)
      .map((name) => `${file}: ${name}`),
  );
}

test("the styles, the saved report's too, use nothing that a supported browser lacks", () => {
  expect(faultsIn("web", ".css", lackingInStyles)).toEqual([]);
});

// The scripts that wasm-bindgen writes name each web API that Rust calls.
test("the built site's scripts use nothing that a supported browser lacks", () => {
  expect(faultsIn("dist", ".js", lackingInScript)).toEqual([]);
});

test("the checks find what is too new, and pass what is not", () => {
  for (const [styles, lacking] of [
    ["a { color: light-dark(#fff, #000) }", ["light-dark()"]],
    [":root { --ink: light-dark(#fff, #000) }", ["light-dark()"]],
    ["a { &:hover { top: 0 } }", ["nesting"]],
    ["a { top: 0; b { top: 0 } }", ["nesting"]],
    ["a { b:hover { top: 0 } }", ["nesting"]],
    ["a { @media print { top: 0 } }", ["nesting"]],
    ["a:has(b), :not(:popover-open) { top: 0 }", [":has", ":popover-open"]],
    ["a { anchor-name: --a; height: 2lh }", ["anchor-name", "lh"]],
    ["a { color: rgb(from red r g b) }", ["relative colours"]],
    ["a { text-decoration: underline 2px }", ["text-decoration"]],
    ["a { user-select: none }", ["user-select"]],
    ["a { -webkit-user-select: none; user-select: none }", []],
    ["a { grid-template-rows: subgrid }", ["grid-template-rows: subgrid"]],
    ["@supports (grid-template-rows: subgrid) { a { grid-template-rows: subgrid } }", []],
    ["@supports not (anchor-name: --a) { a { height: 2lh } }", ["lh"]],
    ["@media (width > 1rem) { a { color: color-mix(in srgb, red, blue) } }", []],
  ]) {
    expect.soft(lackingInStyles(styles), styles).toEqual(lacking);
  }
  const script = "a.hidePopover(); a.ariaLabel = Object.groupBy(a.toSorted()); new Highlight()";
  expect(lackingInScript(script)).toEqual([".hidePopover", ".ariaLabel", "Object.groupBy", "Highlight"]);
  expect(() => lackingInScript("/[a--b]/v")).toThrow();
});

test("any browser can parse the notice, which gives the list's versions, as the manual does", () => {
  expect(() => lackingInScript(read("web/old-browser.js"), 5)).not.toThrow();
  for (const file of ["web/old-browser.js", "README.md", "docs/hosting.md"]) {
    for (const [browser, version] of BROWSERS) {
      expect(read(file).toLowerCase(), file).toContain(`${browser.replace("_ios", "")} ${version}`);
    }
  }
});

test("a supported browser gets no notice", { tag: "@firefox" }, async ({ app }) => {
  await expect(app.page.getByRole("alert")).toHaveCount(0);
});

test("a browser that is a little too old is told so, and still gets the page", async ({ page, site }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await new Playground(page).open(site);
  await expect(page.getByRole("alert")).toContainText("This browser is too old");
});

for (const [lack, remove, notice] of [
  ["SIMD", "WebAssembly.validate = () => false", "This browser is too old"],
  ["WebAssembly", "delete globalThis.WebAssembly", "switched off"],
]) {
  test(`a browser without ${lack} is told so, and not to check the network`, async ({ page, site }) => {
    await page.addInitScript(remove);
    await page.route(/sumlens-web.*\.js/, (route) =>
      route.fulfill({ contentType: "text/javascript", body: "" }),
    );
    await page.goto(site);
    await expect(page.locator("#unloaded")).toHaveJSProperty("hidden", false);
    await expect(page.getByRole("alert")).toHaveText([new RegExp(notice)]);
    await expect(page.getByText("Loading Sumlens")).toBeHidden();
  });
}
