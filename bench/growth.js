// How each score's time and memory grow with its texts. Usage: node bench/growth.js [METRIC...]
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { target } from "../tests/support/site.js";
import { Corpus } from "./corpus.js";

const BY_WORDS =
  `rouge1 rouge2 rougeL rougeLsum rougeW rougeSU4 rougeSU* bleu pyramid coverage summary_accuracy js shape
  extract relative_utility word_network word_pyramid recognition readability estimate support`.split(/\s+/);
const BY_MEANING = ["pyramid by meaning", "semantic", "closest_passage", "support by entailment"];
const FOR_EXTRACTS = ["extract", "relative_utility", "word_network", "word_pyramid", "recognition"];
/** Words of the source. A summary has about a tenth as many. */
const USUAL = 1000;

/**
 * @param {string} name
 * @param {number} words
 * @param {number} seed
 */
function request(name, words, seed) {
  const [corpus, [metric]] = [new Corpus(seed), name.split(" ")];
  const models = {
    meaning: BY_MEANING.includes(name),
    entailment: name.endsWith("entailment") ? "small" : null,
  };
  const asked = { metrics: [metric], evidence: true, yardsticks: true, ...models };
  if (FOR_EXTRACTS.includes(name)) return { ...asked, ...corpus.meeting(words) };
  const source = corpus.words(words);
  const [candidate, ...references] = Array.from({ length: 5 }, () =>
    corpus.prose(corpus.summaryOf(source, words / 10)),
  );
  return { ...asked, source: corpus.prose(source, " ", "\n\n"), references, candidate };
}

/**
 * The least processor time of three new requests, and what the first added to the module's memory.
 * @param {string} name
 * @param {number} words
 */
async function measure(name, words) {
  const load = (/** @type {string} */ file) => import(pathToFileURL(`${target}/package/${file}`).href);
  const { default: init, evaluate } = await load("node.js");
  const { memory } = await init();
  if (BY_MEANING.includes(name)) await (await load("meaning-node.js")).loadEntailment("small");
  const before = memory.buffer.byteLength;
  const rounds = [1, 2, 3].map((seed) => {
    const [asked, start] = [request(name, words, seed), process.cpuUsage()];
    const { scores } = evaluate(asked);
    const { user, system } = process.cpuUsage(start);
    return { scores, milliseconds: (user + system) / 1000, bytes: memory.buffer.byteLength - before };
  });
  if (Object.keys(rounds[0].scores).length === 0) return "past its limit";
  const least = Math.min(...rounds.map((round) => round.milliseconds));
  return `${least.toFixed(least < 10 ? 1 : 0)} ms, ${(rounds[0].bytes / 1e6).toFixed(1)} MB`;
}

const [flag, name, words] = process.argv.slice(2);
if (flag === "--one") {
  process.stdout.write(await measure(name, Number(words)));
} else {
  console.log("| Score | Usual | 10 × | 100 × |\n|:--|--:|--:|--:|");
  for (const name of flag ? process.argv.slice(2) : [...BY_WORDS, ...BY_MEANING]) {
    // A process each, since a module's memory never shrinks. Compiling in the background would count as time.
    const cells = [1, 10, 100].map((times) =>
      execFileSync(process.execPath, [
        "--no-liftoff",
        "--no-wasm-lazy-compilation",
        import.meta.filename,
        "--one",
        name,
        `${times * USUAL}`,
      ]),
    );
    console.log(`| ${name} | ${cells.join(" | ")} |`);
  }
}
