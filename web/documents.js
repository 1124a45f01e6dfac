// Has a worker of its own read a Word, PDF, Markdown or HTML file, so that no file can stop the page.

const MAX_BYTES = 100_000_000;
const PATIENCE_MS = 60_000;

/**
 * @param {File} file
 * @returns {Promise<string>} fails with words that continue the file's name
 */
export async function read(file) {
  if (file.size > MAX_BYTES) throw "is larger than the limit of 100 MB";
  const bytes = await file.arrayBuffer().catch(() => Promise.reject("could not be read"));
  const worker = new Worker("worker-loader.js");
  let [hasStarted, timer] = [false, 0];
  const text = new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(hasStarted ? "is damaged, or unpacks to too much" : undefined);
    };
    worker.onmessage = ({ data }) => {
      if (hasStarted) return data[1] ? reject(data[1]) : resolve(data[0]);
      hasStarted = true;
      timer = window.setTimeout(
        reject,
        PATIENCE_MS,
        "took more than a minute to read; try a shorter part of it",
      );
      worker.postMessage([file.name, bytes], [bytes]);
    };
  });
  worker.postMessage(["./sumlens-documents-worker.js", "./sumlens-documents-worker_bg.wasm"]);
  return text.finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}
