// Vite's dev server copies a package's .js entry into another folder, away from its .wasm files. An entry with
// this extension stays where it is.
export * from "./sumlens.js";
export { default } from "./sumlens.js";
