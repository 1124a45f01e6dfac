// In Node the modules are read from disk, and the model can be too.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import "./node.js";
import * as fromBytes from "./meaning.js";
import { initSync } from "./model.js";

initSync({ module: readFileSync(new URL("model_bg.wasm", import.meta.url)) });

const manifest = JSON.parse(readFileSync(new URL("models.json", import.meta.url), "utf8"));

function usualFolder() {
  const { SUMLENS_MODEL, SUMLENS_CACHE, XDG_CACHE_HOME } = process.env;
  const cache = SUMLENS_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "sumlens");
  return SUMLENS_MODEL || join(cache, "model");
}

/**
 * @param {string} name
 * @param {string} folder
 * @returns {Uint8Array[]} the model's files, in the manifest's order
 */
function read(name, folder) {
  const { files, originals, repository, revision } = manifest[name];
  return files.map((/** @type {{path: string}} */ { path: file }) => {
    const path = [basename(file), file].map((it) => join(folder, it)).find(existsSync);
    if (path) return readFileSync(path);
    const url = `https://huggingface.co/${repository}/resolve/${revision}/${file}`;
    const remedy = originals ? `To make it, run: sumlens model get ${name}` : `Download it from ${url}`;
    throw new Error(`${join(folder, file)} is missing. ${remedy}`);
  });
}

/**
 * @param {string} folder
 * @returns {import("./meaning.js").ModelFiles}
 */
function embeddingFiles(folder) {
  const [network, tokenizer] = read("meaning", folder);
  return { network, tokenizer };
}

/**
 * @param {import("./meaning.js").ModelFiles | string} from
 * @returns {Promise<void>}
 */
export async function loadModel(from = usualFolder()) {
  return fromBytes.loadModel(typeof from === "string" ? embeddingFiles(from) : from);
}

/**
 * @param {"small" | "large"} size
 * @param {import("./meaning.js").EntailmentFiles | string} from
 * @returns {Promise<void>}
 */
export async function loadEntailment(size, from = usualFolder()) {
  if (size !== "small" && size !== "large") throw new Error("the entailment model is small or large");
  if (typeof from !== "string") return fromBytes.loadEntailment(size, from);
  const [layers, vocabulary, tokenizer] = read(size, from);
  return fromBytes.loadEntailment(size, { embedding: embeddingFiles(from), layers, vocabulary, tokenizer });
}
