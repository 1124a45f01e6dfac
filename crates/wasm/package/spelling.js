import initLanguage, { Analyser } from "./language.js";
import init, { useAnalyser } from "./sumlens.js";

/** @returns {Promise<void>} */
export async function loadSpelling() {
  const response = fetch(new URL("wordnet.bin", import.meta.url));
  await Promise.all([init(), initLanguage()]);
  if (!(await response).ok) throw new Error("wordnet.bin could not be fetched");
  useAnalyser(new Analyser(new Uint8Array(await (await response).arrayBuffer())));
}
