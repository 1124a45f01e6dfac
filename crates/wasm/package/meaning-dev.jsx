// See sumlens-dev.jsx.
export * from "./meaning.js";
