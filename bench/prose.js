// Real English from the examples, since invented words have many more pieces.
import { readdirSync, readFileSync } from "node:fs";
import { root } from "../tests/support/site.js";

export const example = (/** @type {string} */ file) =>
  JSON.parse(readFileSync(`${root}/web/examples/${file}`, "utf8")).document;

const documents = readdirSync(`${root}/web/examples`)
  .filter((file) => file.endsWith(".json") && !/meeting|spanish/.test(file))
  .map(example);
const prose = [
  example("news.json").source,
  ...documents.map((it) => it.source),
  ...(readFileSync(`${root}/web/examples/systems.tsv`, "utf8").match(/[A-Z][^\t\n]+\./g) ?? []),
  ...documents.flatMap((it) => (it.references ?? []).map((/** @type {{text: string}} */ it) => it.text)),
];
const distinct = [...new Set(prose.flatMap((text) => text.trim().split(/(?<=\.)\s+/)))].join("\n");

/**
 * The first sentences, up to this many words.
 * @param {number} words
 */
export const sentences = (words) =>
  /** @type {string[]} */ (distinct.match(new RegExp(`^(\\S+\\s+){${words}}`)))[0].trim().split("\n");
