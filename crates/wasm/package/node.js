// Node's fetch cannot read files, so the module is loaded here. `init()` then has nothing left to do.
import { readFileSync } from "node:fs";
import { initSync } from "./sumlens.js";

initSync({ module: readFileSync(new URL("sumlens_bg.wasm", import.meta.url)) });

export * from "./sumlens.js";
export { default } from "./sumlens.js";
