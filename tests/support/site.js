// Serves built files and starts Chromium, for the tests and the benchmarks alike.
import { once } from "node:events";
import { createServer } from "node:http";
import { resolve } from "node:path";
import sirv from "sirv";

export const root = resolve(import.meta.dirname, "../..");
export const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
export const sumlens = resolve(root, process.env.SUMLENS ?? `${target}/release/sumlens`);

/** Where this process's Firefox saves files. */
export const downloadsPath = resolve(root, `test-results/downloads-${process.pid}`);

export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-quic", "--disable-gpu"],
};

/**
 * Serves a folder from a sub-path, as most hosts would, and again as another site of the same origin.
 * @param {string} folder
 * @returns {Promise<{url: string, close: () => void}>}
 */
export async function serve(folder = resolve(root, "dist")) {
  const files = sirv(folder, { dev: true, gzip: true });
  const server = createServer((request, response) => {
    request.url = request.url?.match(/^\/some\/(?:course|other)(\/.*)/)?.[1] ?? "/outside-the-site";
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/some/course/`, close: () => server.close().closeAllConnections() };
}
