// ROUGE's speed beside its peers. Usage: node bench/rouge.js [PAIRS.jsonl], where each line of the
// optional file has a `candidate` and one of `references`, and replaces the generated pairs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import * as jsRouge from "js-rouge";
import { root, target } from "../tests/support/site.js";
import { Corpus } from "./corpus.js";

/** @typedef {{candidate: string, references: string[]}} Pair */
/** @typedef {{seconds: number, sum?: number, peakMegabytes?: number}} Run */

const ROUNDS = 5;
const METRICS = ["rouge1", "rouge2", "rougeL"];
const scratch = `${target}/bench`;
mkdirSync(scratch, { recursive: true });

/** @param {string} file */
function readLines(file) {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/**
 * @param {string} name
 * @param {object[]} lines
 */
function writeLines(name, lines) {
  writeFileSync(`${scratch}/${name}`, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  return `${scratch}/${name}`;
}

/**
 * Runs both sides in turn, and compares the best round of each.
 * @param {{work: string, peer: string, aim: number, pairs: number, peerPairs?: number}} row
 * @param {() => Run} ours
 * @param {() => Run} theirs
 */
function race({ work, peer, aim, pairs, peerPairs = pairs }, ours, theirs) {
  const rounds = Array.from({ length: ROUNDS }, () => [ours(), theirs()]);
  const [us, them] = [0, 1].map(
    (side) => rounds.map((round) => round[side]).sort((a, b) => a.seconds - b.seconds)[0],
  );
  assert(Math.abs((us.sum ?? 0) - (them.sum ?? 0)) < 1e-6, `${work}: the two sides' scores differ`);
  const rates = [pairs / us.seconds, peerPairs / them.seconds];
  const [ourSpeed, theirSpeed] = rates.map((rate) =>
    pairs > 1 ? `${Math.round(rate).toLocaleString("en")} pairs/s` : `${(1000 / rate).toFixed(1)} ms`,
  );
  const memory = pairs === 1 && us.peakMegabytes ? `, ${us.peakMegabytes.toFixed(0)} MB` : "";
  console.log(
    `| ${work} | ${ourSpeed}${memory} | ${peer}: ${theirSpeed} | ${(rates[0] / rates[1]).toFixed(1)} × | ${aim} × |`,
  );
}

/** @param {() => void} work */
function timed(work) {
  const start = performance.now();
  work();
  return { seconds: (performance.now() - start) / 1000 };
}

/**
 * @param {Parameters<typeof race>[0]} row
 * @param {string[]} args
 */
function raceLibraries(row, args) {
  const side = (/** @type {string} */ library) => () =>
    JSON.parse(execFileSync(`${target}/release/sumlens-bench`, [library, ...args], { encoding: "utf8" }));
  race(row, side("sumlens"), side("rougers"));
}

/**
 * Times a whole process, on one core where `taskset` can confine it.
 * @param {string[]} command
 * @param {boolean} oneCore
 * @returns {Run}
 */
function timeProcess(command, oneCore) {
  const [program, ...args] =
    oneCore && process.platform === "linux" ? ["taskset", "-c", "0", ...command] : command;
  const answers = openSync(`${scratch}/answers.jsonl`, "w");
  const run = timed(() => execFileSync(program, args, { stdio: ["ignore", answers, "pipe"] }));
  closeSync(answers);
  return {
    ...run,
    sum: readLines(`${scratch}/answers.jsonl`).reduce((sum, answer) => sum + answer.scores["rouge2.f"], 0),
  };
}

/** @param {Pair[]} pairs */
async function raceInNode(pairs) {
  const { evaluate } = await import(pathToFileURL(`${target}/package/node.js`).href);
  const few = pairs.slice(0, 1500);
  const plain = { tokenizer: (/** @type {string} */ text) => text.toLowerCase().match(/[a-z0-9]+/g) ?? [] };
  const whole = { ...plain, segmenter: (/** @type {string} */ text) => [text] };
  const ours = () => {
    for (const { candidate, references } of pairs) evaluate({ candidate, references, metrics: METRICS });
  };
  const theirs = () => {
    for (const { candidate, references } of few) {
      jsRouge.n(candidate, references[0], { ...plain, n: 1 });
      jsRouge.n(candidate, references[0], { ...plain, n: 2 });
      jsRouge.l(candidate, references[0], whole);
    }
  };
  race(
    { work: "WebAssembly in Node", peer: "js-rouge", aim: 20, pairs: pairs.length, peerPairs: few.length },
    () => timed(ours),
    () => timed(theirs),
  );
}

const corpus = new Corpus(1);
/** @type {Pair[]} */
const pairs = process.argv[2]
  ? readLines(process.argv[2])
  : Array.from({ length: 50_000 }, () => corpus.pair(60));
const short = writeLines("short.jsonl", pairs);

console.log("| Work | Sumlens | Peer | Ratio | Aim |\n|:--|--:|--:|--:|--:|");
raceLibraries({ work: "ROUGE-1, -2, -L", peer: "rougers", aim: 3, pairs: pairs.length }, [
  short,
  METRICS.join(),
]);
raceLibraries({ work: "The same, stemmed", peer: "rougers", aim: 3, pairs: pairs.length }, [
  short,
  METRICS.join(),
  "stem",
]);
raceLibraries({ work: "Lsum, 10,000 × 10,000 words", peer: "rougers", aim: 5, pairs: 1 }, [
  writeLines("long.jsonl", [corpus.pair(10_000, "\n")]),
  "rougeLsum",
]);
await raceInNode(pairs);
for (const stem of [false, true]) {
  const requests = writeLines(
    "requests.jsonl",
    pairs.map((pair, id) => ({ id, ...pair, metrics: METRICS, rouge: { profile: "rouge-score", stem } })),
  );
  for (const oneCore of [true, false]) {
    const work = `\`sumlens score\`${stem ? ", stemmed" : ""}, ${oneCore ? "one core" : "every core"}`;
    race(
      { work, peer: "Python, rouge-score-rs", aim: stem ? 3 : 2, pairs: pairs.length },
      () => timeProcess([`${target}/release/sumlens`, "score", requests], oneCore),
      () =>
        timeProcess(
          ["python3", `${root}/bench/python_loop.py`, requests, ...(stem ? ["stem"] : [])],
          oneCore,
        ),
    );
  }
}
