// In Node the modules are read from disk, and the model can be too.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import "./node.js";
import { loadModel as fromBytes } from "./meaning.js";
import { initSync } from "./model.js";

initSync({ module: readFileSync(new URL("model_bg.wasm", import.meta.url)) });

const { meaning } = JSON.parse(readFileSync(new URL("models.json", import.meta.url), "utf8"));

function usualFolder() {
  const { SUMLENS_MODEL, SUMLENS_CACHE, XDG_CACHE_HOME } = process.env;
  const cache = SUMLENS_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "sumlens");
  return SUMLENS_MODEL || join(cache, "model");
}

/**
 * @param {string} folder
 * @param {string} file
 * @returns {Uint8Array}
 */
function read(folder, file) {
  const path = [basename(file), file].map((it) => join(folder, it)).find(existsSync);
  if (path) return readFileSync(path);
  const url = `https://huggingface.co/${meaning.repository}/resolve/${meaning.revision}/${file}`;
  throw new Error(`${join(folder, file)} is missing. Download it from ${url}`);
}

/**
 * @param {import("./meaning.js").ModelFiles | string} from
 * @returns {Promise<void>}
 */
export async function loadModel(from = usualFolder()) {
  if (typeof from !== "string") return fromBytes(from);
  const [network, tokenizer] = meaning.files.map(({ path }) => read(from, path));
  return fromBytes({ network, tokenizer });
}
