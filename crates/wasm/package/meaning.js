import initModel, { EntailmentModel, Model } from "./model.js";
import init, { useEntailmentModel, useModel } from "./sumlens.js";

/**
 * @param {import("./meaning.js").ModelFiles} files
 * @returns {Promise<void>}
 */
export async function loadModel({ network, tokenizer }) {
  if (!network || !tokenizer) throw new Error("loadModel needs the bytes of `network` and of `tokenizer`");
  await Promise.all([init(), initModel()]);
  useModel(new Model(new Uint8Array(network), new Uint8Array(tokenizer)));
}

/**
 * @param {"small" | "large"} size
 * @param {import("./meaning.js").EntailmentFiles} files
 * @returns {Promise<void>}
 */
export async function loadEntailment(size, { embedding, layers, vocabulary, tokenizer }) {
  if (!embedding || !layers || !vocabulary || !tokenizer) {
    throw new Error(
      "loadEntailment needs `embedding`, and the bytes of `layers`, `vocabulary` and `tokenizer`",
    );
  }
  await loadModel(embedding);
  useEntailmentModel(
    new EntailmentModel(size, ...[layers, vocabulary, tokenizer].map((it) => new Uint8Array(it))),
  );
}
