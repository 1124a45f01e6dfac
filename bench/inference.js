// The models' speed on one thread beside onnxruntime's, natively and in Chromium.
// Usage: node bench/inference.js FOLDER, where FOLDER has the npm package onnxruntime-web. The entailment model has a
// peer only if FOLDER/small.onnx is there, which scripts/entailment.py exports.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, root, serve, target } from "../tests/support/site.js";
import { report } from "./measures.js";
import { sentences as firstSentences } from "./prose.js";

const ROUNDS = 5;
const [model, peers] = [String(process.env.SUMLENS_MODEL), process.argv[2]];
const hasSmallPeer = existsSync(`${peers}/small.onnx`);
const sentences = firstSentences(1000);
// Support reads each claim after one sentence, and after four.
const pairs = sentences
  .slice(0, 10)
  .flatMap((hypothesis, at) =>
    [1, 4].map((count) => ({ premise: sentences.slice(at + 1, at + 1 + count).join(" "), hypothesis })),
  );

/** @typedef {{meaning: number, small: number}} Times */

/**
 * @param {string} where
 * @param {[Times, Times][]} rounds ours and the peer's
 */
function reportBoth(where, rounds) {
  for (const [name, work] of /** @type {const} */ ([
    ["meaning", "embedding 1,000 words"],
    ["small", `${pairs.length} pairs by the small model`],
  ])) {
    const [ours, theirs] = [0, 1].map(
      (side) => rounds.map((it) => it[side][name]).toSorted((a, b) => a - b)[ROUNDS >> 1],
    );
    const beside = `onnxruntime ${theirs.toFixed(0)} ms: ${(ours / theirs).toFixed(2)}× its time`;
    report(`${where}, ${work}`, `${ours.toFixed(0)} ms`, name === "small" && !hasSmallPeer ? "none" : beside);
  }
}

/**
 * @param {string[]} command
 * @param {unknown} input
 */
function run([program, ...rest], input) {
  const env = { ...process.env, RAYON_NUM_THREADS: "1" };
  return JSON.parse(String(execFileSync(program, rest, { input: JSON.stringify(input), env })));
}

console.log("| Inference | Measured | Beside |\n|:--|--:|--:|");
const native = Array.from({ length: ROUNDS }, () => {
  const ours = run([`${target}/release/examples/time`, model], [sentences, pairs]);
  const peer = ["python3", `${root}/scripts/embeddings.py`, "time", model, `${peers}/small.onnx`];
  return { ours, theirs: run(peer, [sentences, hasSmallPeer ? ours.pairIds : []]) };
});
reportBoth(
  "Natively",
  native.map((it) => [it.ours.times, it.theirs.times]),
);

const [site, peerSite] = [await serve(), await serve(peers)];
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(`${site.url}meaning/bytes.txt`);
await page.route("**/package/*", (route) =>
  route.fulfill({ path: `${target}/package/${route.request().url().split("/").pop()}` }),
);
await page.route("**/peer/*", (route) => {
  const file = String(route.request().url().split("/").pop());
  return route.continue({
    url: `${peerSite.url}${file === "small.onnx" ? "" : "node_modules/onnxruntime-web/dist/"}${file}`,
  });
});
const rounds = await page.evaluate(
  async ({ sentences, pairs, ids, pairIds, count, addresses }) => {
    const [{ default: init, Model, EntailmentModel }, peer] = await Promise.all(
      addresses.map((it) => import(it)),
    );
    const bytes = async (/** @type {string} */ file) =>
      new Uint8Array(await (await fetch(file)).arrayBuffer());
    await init();
    peer.env.wasm.numThreads = 1;
    const session = async (/** @type {string} */ file) => peer.InferenceSession.create(await bytes(file));
    const embedding = new Model(await bytes("model_quantized.onnx"), await bytes("tokenizer.json"));
    const files = ["layers.safetensors", "vocabulary.safetensors", "tokenizer.json"].map((it) =>
      bytes(`small-${it}`),
    );
    const small = new EntailmentModel("small", ...(await Promise.all(files)));
    const theirEmbedding = await session("model_quantized.onnx");
    const theirSmall = pairIds.length > 0 && (await session("peer/small.onnx"));
    const tensor = (/** @type {number[]} */ row) =>
      new peer.Tensor("int64", row.map(BigInt), [1, row.length]);
    /** @type {<T>(inputs: T[], act: (input: T) => unknown) => Promise<number>} */
    const timed = async (inputs, act) => {
      const start = performance.now();
      for (const input of inputs) await act(input);
      return performance.now() - start;
    };
    const theirEmbed = (/** @type {number[]} */ row) => {
      const [input_ids, attention_mask, token_type_ids] = [row, row.map(() => 1), row.map(() => 0)].map(
        tensor,
      );
      return theirEmbedding.run({ input_ids, attention_mask, token_type_ids });
    };
    /** @type {[Times, Times][]} */
    const rounds = [];
    while (rounds.length < count) {
      rounds.push([
        {
          meaning: await timed(sentences, (it) => embedding.embed(it).free()),
          small: await timed(pairs, (it) => small.logits(it.premise, it.hypothesis)),
        },
        {
          meaning: await timed(ids, theirEmbed),
          small: await timed(pairIds, (row) => theirSmall.run({ input_ids: tensor(row) })),
        },
      ]);
    }
    return rounds;
  },
  {
    sentences,
    pairs,
    ids: /** @type {number[][]} */ (native[0].theirs.ids),
    pairIds: /** @type {number[][]} */ (hasSmallPeer ? native[0].ours.pairIds : []),
    count: ROUNDS,
    addresses: ["package/model.js", "peer/ort.wasm.min.mjs"].map((it) => `${site.url}meaning/${it}`),
  },
);
reportBoth("Chromium", rounds);
await browser.close();
site.close();
peerSite.close();
