// Inputs that just reach each limit, or pass it by one.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { root } from "../tests/support/site.js";
import { Corpus } from "./corpus.js";

/** @typedef {{source: string, references: string[], candidate: string, candidates?: string[]}} Texts */
/**
 * @typedef {object} Trial
 * @property {string} name
 * @property {"texts" | "file" | "table" | "link"} kind
 * @property {("command" | "page")[]} places
 * @property {string} file
 * @property {(excess: number) => any} make Texts, a file's content or a link's fragment.
 * @property {string} refusal What the message past the limit must say.
 */

const MB = 1_000_000;
const corpus = new Corpus(3);
const original = corpus.words(200_001);
const source = (/** @type {number} */ words) => corpus.prose(original.slice(0, words), " ", "\n\n");
const summary = (/** @type {number} */ words) => corpus.prose(corpus.summaryOf(original, words));
const summaries = (/** @type {number} */ count, words = 100) =>
  Array.from({ length: count }, () => summary(words));
/** Words so long that the bytes run out first. */
const ofBytes = (/** @type {number} */ bytes) =>
  corpus.prose(corpus.words(bytes / 60 + 1).map((word) => word.padEnd(60, "x"))).slice(0, bytes);

/**
 * @param {string} name
 * @param {string} refusal
 * @param {(excess: number) => Partial<Texts>} make
 * @param {Trial["places"]} places
 * @returns {Trial}
 */
function texts(name, refusal, make, places = ["command", "page"]) {
  const usual = { source: source(1000), references: summaries(4), candidate: summary(100) };
  return {
    name,
    kind: "texts",
    places,
    file: "a.json",
    refusal,
    make: (excess) => ({ ...usual, ...make(excess) }),
  };
}

/**
 * @param {string} name
 * @param {Trial["kind"]} kind
 * @param {string} file
 * @param {string} refusal
 * @param {Trial["make"]} make
 * @param {Trial["places"]} places
 * @returns {Trial}
 */
function input(name, kind, file, refusal, make, places = ["page"]) {
  return { name, kind, places, file, refusal, make };
}

/** @param {number} bytes */
function paddedDocument(bytes) {
  const document = { source: "word", references: [{ text: "word" }], candidates: [{ text: "word" }] };
  return JSON.stringify({ format: "sumlens-document", version: 2, document }).padEnd(bytes);
}

/**
 * @param {number} rows
 * @param {number} words of each text
 */
function table(rows, words) {
  const pairs = Array.from({ length: 1000 }, () => [1, 2].map(() => corpus.words(words).join(" ")));
  return `reference,candidate\n${Array.from({ length: rows }, (_, row) => pairs[row % 1000].join()).join("\n")}`;
}

/** @param {number} bytes in all, once unpacked */
function workbook(bytes) {
  const parts = unzipSync(readFileSync(`${root}/tests/fixtures/class.xlsx`));
  const spare = bytes - Object.values(parts).reduce((sum, part) => sum + part.length, 0);
  const sheet = Buffer.from(parts["xl/worksheets/sheet1.xml"]).toString();
  const padded = sheet.replace("</sheetData>", `${" ".repeat(spare)}</sheetData>`);
  return zipSync({ ...parts, "xl/worksheets/sheet1.xml": Buffer.from(padded) }, { level: 1 });
}

/** @param {number} bytes of the body, once unpacked */
function wordFile(bytes) {
  const [start, end] = ["<w:document><w:p><w:t>word</w:t></w:p>", "</w:document>"];
  const body = start
    .padEnd(bytes - end.length, `<w:p/>${" ".repeat(999)}`)
    .replace(/<[^>]*$/, (cut) => " ".repeat(cut.length));
  return zipSync({ "word/document.xml": Buffer.from(body + end) }, { level: 1 });
}

/** @type {Trial[]} */
export const TRIALS = [
  texts("A source's words", "200,000 words", (excess) => ({ source: source(200_000 + excess) })),
  texts("The same in one paragraph", "200,000 words", (excess) => ({
    source: corpus.prose(original.slice(0, 200_000 + excess)),
  })),
  texts("A source's bytes", "5 MB", (excess) => ({ source: ofBytes(5 * MB + excess) })),
  texts("A reference's words", "20,000 words", (excess) => ({ references: [summary(20_000 + excess)] })),
  texts("A reference's bytes", "1 MB", (excess) => ({ references: [ofBytes(MB + excess)] })),
  texts("A candidate's words", "20,000 words", (excess) => ({ candidate: summary(20_000 + excess) })),
  texts("A candidate's bytes", "1 MB", (excess) => ({ candidate: ofBytes(MB + excess) })),
  texts("References", "50", (excess) => ({ references: summaries(50 + excess) })),
  texts("Candidates", "50", (excess) => ({ candidates: summaries(50 + excess) }), ["page"]),
  texts("The longest source, 50 references and a candidate at once", "20,000 words", (excess) => ({
    source: source(200_000),
    references: summaries(50, 20_000),
    candidate: summary(20_000 + excess),
  })),
  input("A saved file's bytes", "file", "a.json", "100 MB", (excess) => paddedDocument(100 * MB + excess)),
  input("A Word file, unpacked", "file", "a.docx", "200 MB", (excess) => wordFile(200 * MB + excess)),
  input("A link, unpacked", "link", "link", "3 MB", (excess) => {
    return `#/?share=1.${deflateSync(paddedDocument(3 * MB + excess)).toString("base64url")}`;
  }),
  input("A table's rows", "table", "a.csv", "200,000 rows", (excess) => table(200_000 + excess, 20)),
  input("A table's bytes", "table", "a.csv", "100 MB", (excess) =>
    table(100_000, 110).slice(0, 100 * MB + excess),
  ),
  input("A workbook, unpacked", "table", "a.xlsx", "200 MB", (excess) => workbook(200 * MB + excess)),
];
