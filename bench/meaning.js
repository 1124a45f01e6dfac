// Matching by meaning: the model's speed beside onnxruntime's, natively and in Chromium, and the page's delays.
// Usage: node bench/meaning.js FOLDER, where FOLDER has the npm package onnxruntime-web.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, root, serve, target } from "../tests/support/site.js";
import { loadModel, openDocument, peakMemory, report, spread } from "./measures.js";

const ROUNDS = 5;
const model = String(process.env.SUMLENS_MODEL);
const example = (/** @type {string} */ file) =>
  JSON.parse(readFileSync(`${root}/web/examples/${file}`, "utf8")).document;
const median = (/** @type {number[]} */ times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const ms = (/** @type {number} */ time) => `${time.toFixed(0)} ms`;
const beside = (/** @type {number} */ ours, /** @type {number} */ theirs) =>
  `onnxruntime ${ms(theirs)}: ${(ours / theirs).toFixed(1)}× its time`;

// Real English, since invented words have many more pieces.
const prose = readdirSync(`${root}/web/examples`)
  .filter((file) => file.endsWith(".json") && !/meeting|spanish/.test(file))
  .map(example)
  .flatMap((it) => [it.source, ...(it.references ?? []).map((/** @type {{text: string}} */ it) => it.text)]);
prose.push(...(readFileSync(`${root}/web/examples/systems.tsv`, "utf8").match(/[A-Z][^\t\n]+\./g) ?? []));
const distinct = [...new Set(prose.flatMap((text) => text.trim().split(/(?<=\.)\s+/)))].join("\n");
const sentences = /** @type {string[]} */ (distinct.match(/^(\S+\s+){1000}/))[0].trim().split("\n");
const source = sentences.join(" ");

function command(/** @type {string} */ source) {
  const input = JSON.stringify({ source, candidate: "Yes.", meaning: true, metrics: ["closest_passage"] });
  const start = performance.now();
  execFileSync(`${target}/release/sumlens`, ["score"], {
    input,
    env: { ...process.env, RTEN_NUM_THREADS: "1" },
  });
  return performance.now() - start;
}

console.log("| Match by meaning | Measured | Beside, or aim |\n|:--|--:|--:|");
const rounds = Array.from({ length: ROUNDS }, () => {
  const input = JSON.stringify(sentences);
  const peer = execFileSync("python3", [`${root}/scripts/embeddings.py`, "time", model], { input });
  return { opening: command("Yes."), whole: command(source), peer: JSON.parse(String(peer)) };
});
const native = median(rounds.map((it) => it.whole - it.opening));
report("The command, opening the model", ms(median(rounds.map((it) => it.opening))), "none");
report(
  "The command, embedding 1,000 words on one thread",
  ms(native),
  beside(native, median(rounds.map((it) => it.peer.ms))),
);

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1366, height: 768 } });
page.setDefaultTimeout(120_000);
const settled = () => page.waitForSelector('.scores[aria-busy="false"]');
const timed = async (/** @type {() => Promise<unknown>} */ act) => {
  const start = performance.now();
  await act();
  await settled();
  return performance.now() - start;
};
await page.goto(site.url);
const { references, candidates } = example("news.json");
await openDocument(page, {
  source: "",
  references,
  candidates: candidates.slice(0, 1),
  view: { lens: "pyramid" },
});
await page.waitForSelector(".pyramid");
report(
  "The page, from the switch to the pyramid of four references",
  ms(await timed(() => loadModel(page))),
  "none",
);

/** Adds words to the last sentence of a box, and times each to the frame that shows its scores. */
async function edits(/** @type {string} */ box) {
  const text = (await page.inputValue(box)).trim().slice(0, -1);
  const times = [];
  for (const word of "today again too soon now here later there anyway instead".split(" ")) {
    const timer = await page.evaluateHandle(() => {
      const time = new Promise((resolve) => {
        const look = (/** @type {number} */ start) =>
          requestAnimationFrame(() =>
            document.querySelector('[aria-busy="true"]') ? look(start) : resolve(performance.now() - start),
          );
        addEventListener("input", ({ timeStamp }) => look(timeStamp), { once: true, capture: true });
      });
      return { time };
    });
    await page.fill(box, `${text} ${box.slice(1, 4)} ${word}.`);
    times.push(Number(await timer.evaluate(({ time }) => time)));
  }
  return spread(times);
}

await page.fill("#source", source);
await settled();
report("A sentence of the candidate edited, to the pyramid drawn", await edits("#candidate"), "300 ms");
report("A sentence of a reference", await edits("#reference-1"), "300 ms");
await page.getByRole("button", { name: "More", exact: true }).click();
const choose = async () => {
  await page.getByRole("button", { name: /^Closest passages/ }).click();
  await page.waitForSelector('[data-score="closest_passage.similarity"]');
};
report("A 1,000-word source, to its closest passages", ms(await timed(choose)), "10,000 ms");
report("A sentence of that source edited", await edits("#source"), "300 ms");
report("Peak memory of that tab", await peakMemory(browser), "700 MB");

await page.goto(`${site.url}meaning/bytes.txt`);
await page.route("**/package/*", (route) =>
  route.fulfill({ path: `${target}/package/${route.request().url().split("/").pop()}` }),
);
await page.route("**/peer/*", (route) =>
  route.fulfill({
    path: `${process.argv[2]}/node_modules/onnxruntime-web/dist/${route.request().url().split("/").pop()}`,
  }),
);
const times = await page.evaluate(
  async ({ sentences, ids, rounds, addresses }) => {
    const [{ default: init, Model }, peer] = await Promise.all(addresses.map((it) => import(it)));
    const bytes = async (/** @type {string} */ file) =>
      new Uint8Array(await (await fetch(file)).arrayBuffer());
    await init();
    const ours = new Model(await bytes("model_quantized.onnx"), await bytes("tokenizer.json"));
    peer.env.wasm.numThreads = 1;
    const theirs = await peer.InferenceSession.create(await bytes("model_quantized.onnx"));
    const tensor = (/** @type {number[]} */ row) =>
      new peer.Tensor("int64", row.map(BigInt), [1, row.length]);
    const times = [];
    for (let round = 0; round < rounds; round++) {
      const start = performance.now();
      for (const sentence of sentences) ours.embed(sentence).free();
      const middle = performance.now();
      for (const row of /** @type {number[][]} */ (ids)) {
        const [input_ids, attention_mask, token_type_ids] = [row, row.map(() => 1), row.map(() => 0)].map(
          tensor,
        );
        await theirs.run({ input_ids, attention_mask, token_type_ids });
      }
      times.push([middle - start, performance.now() - middle]);
    }
    return times;
  },
  {
    sentences,
    ids: rounds[0].peer.ids,
    rounds: ROUNDS,
    addresses: ["package/model.js", "peer/ort.wasm.min.mjs"].map((it) => `${site.url}meaning/${it}`),
  },
);
const [ours, theirs] = [0, 1].map((side) => median(times.map((it) => it[side])));
report("Chromium, embedding 1,000 words on one thread", ms(ours), beside(ours, theirs));
await browser.close();
site.close();
