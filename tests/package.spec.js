// The npm package, packed and then installed outside the checkout.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { createServer } from "vite";
import { command, expect, HARBOUR, test } from "./support/playground.js";
import { root, serve, target } from "./support/site.js";

const FULL = {
  ...HARBOUR,
  id: 7,
  evidence: true,
  yardsticks: true,
  metrics: ["rougeW", "rougeS*", "bleu", "pyramid", "coverage", "summary_accuracy", "js", "shape"],
  corrections: {
    units: [{ id: 1, contributors: [{ parts: [{ reference: 0, place: [0, 13], words: "Storms closed" }] }] }],
  },
  judgements: { verdicts: [{ unit: 1, mentions: [{ parts: [{ place: [0, 6], words: "Storms" }] }] }] },
  coverage_reference: 1,
};
const SPEECH = {
  source: "Ana: Storms closed the harbour.\nBen: Yeah.\nAna: Ferries resume on Monday.",
  recognised: "storms clothed the harbour ferries resume on monday",
  references: ["Storms closed the harbour.", ""],
  marks: { references: [[], [{ place: [37, 42], words: "Yeah." }]] },
  candidate: "Storms closed harbour.",
  utilities: [
    [9, 0, 4.5],
    [7, 1, 3],
  ],
  replacements: { candidate: [{ place: [7, 13], with: "closed" }] },
  analysis: { grammar: [], tags: [[[0, 6], "noun"]] },
  substitutes: [[0, 2]],
  metrics: [
    "summary_accuracy",
    "extract",
    "relative_utility",
    "word_network",
    "word_pyramid",
    "recognition",
    "readability",
    "estimate",
  ],
  evidence: true,
};
const DRAFT = {
  source: HARBOUR.source,
  candidate: "The harbour was shut becuase of storms in Oslo.",
  units: [{ label: "Ferries resume on Monday" }],
};
let project;

const run = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: "utf8" });

function inNode(body) {
  writeFileSync(
    `${project}/main.mjs`,
    `import { check, evaluate } from "sumlens";\nconsole.log(JSON.stringify(${body}));`,
  );
  return JSON.parse(run("node", "main.mjs"));
}

test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  project = mkdtempSync(`${tmpdir()}/sumlens-`);
  writeFileSync(`${project}/package.json`, '{"type": "module"}');
  const [{ filename }] = JSON.parse(run("npm", "pack", "--json", `${target}/package`));
  run("npm", "install", "--offline", "--no-audit", "--no-fund", filename);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("in Node it answers as the command does, small request or large", () => {
  const requests = [
    FULL,
    SPEECH,
    { candidate: "café 😀", references: ["café"] },
    { ...HARBOUR, source: HARBOUR.source.repeat(900) },
  ];
  expect(inNode(`${JSON.stringify(requests)}.map(evaluate)`)).toEqual(requests.map((it) => command(it)));
});

test("in Node it gives a student the feedback that the command does", () => {
  const answer = inNode(`check(${JSON.stringify(DRAFT)})`);
  expect(answer.steps.map((it) => it.kind)).toEqual(["idea", "name_or_number", "spelling"]);
  expect(answer).toEqual(command(DRAFT, "check"));
});

test("with the model it matches by meaning, and its embeddings agree with onnxruntime's", () => {
  const request = {
    references: ["The king bought a large ship."],
    candidate: "The monarch purchased a big vessel.",
    meaning: true,
  };
  const cases = JSON.parse(readFileSync(`${root}/crates/meaning/tests/fixtures/onnxruntime.json`, "utf8"));
  writeFileSync(
    `${project}/main.mjs`,
    `import { readFileSync } from "node:fs";
    import { evaluate } from "sumlens";
    import { loadModel } from "sumlens/meaning";
    import { Model } from "./node_modules/sumlens/model.js";
    const request = ${JSON.stringify(request)};
    const fault = async (act) => { try { await act() } catch (error) { return error.message } };
    const faults = [await fault(() => evaluate(request)), await fault(() => loadModel("nowhere")),
      await fault(() => loadModel({ network: new Uint8Array(9), tokenizer: new Uint8Array(9) }))];
    await loadModel();
    const model = new Model(...["onnx/model_quantized.onnx", "tokenizer.json"].map((it) => readFileSync(process.env.SUMLENS_MODEL + "/" + it)));
    const vectors = ${JSON.stringify(cases.map((it) => it.text))}.map((text) => [...model.embed(text).vectors.slice(0, 384)]);
    console.log(JSON.stringify({ faults, answer: evaluate(request), vectors }));`,
  );
  const { faults, answer, vectors } = JSON.parse(run("node", "main.mjs"));
  expect(faults).toEqual([/not been loaded/, /is missing/, /is damaged/].map(expect.stringMatching));
  expect([answer.scores["pyramid.recall"], answer.signature]).toEqual([1, command(request).signature]);
  for (const [at, { whole }] of cases.entries()) {
    expect(whole.reduce((sum, x, i) => sum + x * vectors[at][i], 0)).toBeGreaterThanOrEqual(0.99);
  }
});

test("with the entailment model it finds a contradiction, and its probabilities agree with transformers'", () => {
  const request = {
    source: "The ferry left on time.",
    candidate: "The ferry was late.",
    metrics: ["support"],
    entailment: "small",
  };
  const all = JSON.parse(readFileSync(`${root}/crates/meaning/tests/fixtures/transformers.json`, "utf8"));
  const cases = all.filter((it) => it.size === "small");
  writeFileSync(
    `${project}/main.mjs`,
    `import { readFileSync } from "node:fs";
    import { evaluate } from "sumlens";
    import { loadEntailment, loadModel } from "sumlens/meaning";
    import { EntailmentModel } from "./node_modules/sumlens/model.js";
    const request = ${JSON.stringify(request)};
    const fault = async (act) => { try { await act() } catch (error) { return error.message } };
    const faults = [await fault(() => evaluate(request)), await fault(() => loadEntailment("small", "nowhere"))];
    await loadEntailment("small");
    await loadModel();
    const files = ["layers.safetensors", "vocabulary.safetensors", "tokenizer.json"];
    const model = new EntailmentModel("small", ...files.map((it) => readFileSync(process.env.SUMLENS_MODEL + "/small-" + it)));
    const logits = ${JSON.stringify(cases.map((it) => it.pair))}.map((it) => [...model.logits(it.premise, it.hypothesis)]);
    console.log(JSON.stringify({ faults, answer: evaluate(request), logits }));`,
  );
  const { faults, answer, logits } = JSON.parse(run("node", "main.mjs"));
  expect(faults).toEqual([/not been loaded/, /sumlens model get small/].map(expect.stringMatching));
  expect([answer.scores["support.contradicted"], answer.signature]).toEqual([1, command(request).signature]);
  for (const [at, { probabilities }] of cases.entries()) {
    const odds = logits[at].map(Math.exp);
    // Quantising moves a probability most where the model is unsure.
    for (const [label, expected] of probabilities.entries()) {
      const allowed = expected > 0.1 && expected < 0.9 ? 0.15 : 0.05;
      expect(Math.abs(odds[label] / (odds[0] + odds[1] + odds[2]) - expected)).toBeLessThan(allowed);
    }
  }
});

test("a bad request throws an error that names its fault", () => {
  const requests = '[{candidate: "a", refs: []}, {candidate: "a", references: "b"}, {candidate: 1}, null]';
  const messages = inNode(
    `${requests}.map((request) => { try { evaluate(request) } catch (error) { return error.message } })`,
  );
  expect(messages).toEqual(
    [/`refs`/, /^references:/, /^candidate:/, /must be an object/].map(expect.stringMatching),
  );
});

test("in a browser it answers as the command does", async ({ page }) => {
  writeFileSync(
    `${project}/index.html`,
    '<!doctype html><link rel="icon" href="data:,"><script type="importmap">{"imports": {"sumlens": "./node_modules/sumlens/sumlens.js"}}</script>',
  );
  const site = await serve(project);
  await page.goto(site.url);
  const answer = await page.evaluate(async (request) => {
    const { default: init, evaluate } = await import("sumlens");
    await init();
    return evaluate(request);
  }, FULL);
  const [before, after] = await page.evaluate(async (request) => {
    const { check } = await import("sumlens");
    const { loadSpelling } = await import("./node_modules/sumlens/spelling.js");
    return [check(request), await loadSpelling().then(() => check(request))];
  }, DRAFT);
  site.close();
  expect(before.unchecked).toContain("I have not checked spelling and grammar.");
  expect([answer, after]).toEqual([command(FULL), command(DRAFT, "check")]);
});

test("under Vite's dev server it finds its files", async ({ page }) => {
  writeFileSync(
    `${project}/index.html`,
    `<!doctype html><link rel="icon" href="data:,"><script type="module">
    import init, { check, evaluate } from "sumlens";
    import { loadSpelling } from "sumlens/spelling";
    await init();
    const { scores } = evaluate({ candidate: "the cat", references: ["the cat sat down"] });
    await loadSpelling();
    document.title = scores["rouge1.recall"] + " " + check(${JSON.stringify(DRAFT)}).steps.at(-1).kind;
    </script>`,
  );
  const vite = await createServer({
    root: project,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  try {
    await page.goto((await vite.listen()).resolvedUrls.local[0]);
    await expect(page).toHaveTitle("0.5 spelling");
  } finally {
    await page.goto("about:blank");
    await vite.close();
  }
});

test("its types describe a real request and answer, and reject a wrong one", () => {
  const lines = [
    'import { type Answer, evaluate } from "sumlens";',
    `export const score: number = evaluate(${JSON.stringify(FULL)}).scores["bleu.score"];`,
    `export const answer: Answer = ${JSON.stringify(command(FULL))};`,
    `export const speech: Answer[] = [evaluate(${JSON.stringify(SPEECH)}), ${JSON.stringify(command(SPEECH))}];`,
    'import { loadEntailment, loadModel } from "sumlens/meaning";',
    'await loadEntailment("small");',
    'await loadModel("folder");',
    `export const byMeaning: Answer = ${JSON.stringify(command({ ...FULL, entailment: "small", metrics: ["pyramid", "semantic", "closest_passage", "support"] }))};`,
    'import { type CheckAnswer, check } from "sumlens";',
    `export const feedback: CheckAnswer[] = [check(${JSON.stringify(DRAFT)}), ${JSON.stringify(command(DRAFT, "check"))}];`,
    "// @ts-expect-error",
    'evaluate({ candidate: "", metrics: ["rougeX"] });',
  ];
  writeFileSync(`${project}/main.ts`, lines.join("\n"));
  for (const libraries of ["es2022,dom", "es2022"]) {
    const options = ["--noEmit", "--strict", "--module", "nodenext", "--lib", libraries];
    expect(run(`${root}/node_modules/.bin/tsc`, ...options, "main.ts")).toBe("");
  }
});
