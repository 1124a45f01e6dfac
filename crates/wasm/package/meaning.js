import initModel, { Model } from "./model.js";
import init, { useModel } from "./sumlens.js";

/**
 * @param {import("./meaning.js").ModelFiles} files
 * @returns {Promise<void>}
 */
export async function loadModel({ network, tokenizer }) {
  if (!network || !tokenizer) throw new Error("loadModel needs the bytes of `network` and of `tokenizer`");
  await Promise.all([init(), initModel()]);
  useModel(new Model(new Uint8Array(network), new Uint8Array(tokenizer)));
}
