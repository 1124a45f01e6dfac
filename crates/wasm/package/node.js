// Node's fetch cannot read files, so the module is loaded here. `init()` then has nothing left to do.
import { readFileSync } from "node:fs";
import { Analyser, initSync as initLanguage } from "./language.js";
import { initSync, useAnalyser } from "./sumlens.js";

const read = (/** @type {string} */ name) => readFileSync(new URL(name, import.meta.url));

initSync({ module: read("sumlens_bg.wasm") });

// The dictionary takes a second to open, and only `check` needs it.
/** @type {Analyser | undefined} */
let analyser;
useAnalyser({
  answer(/** @type {string} */ question) {
    if (!analyser) {
      initLanguage({ module: read("language_bg.wasm") });
      analyser = new Analyser(read("wordnet.bin"));
    }
    return analyser.answer(question);
  },
});

export * from "./sumlens.js";
export { default } from "./sumlens.js";
