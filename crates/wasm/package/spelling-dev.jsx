// See sumlens-dev.jsx.
export * from "./spelling.js";
