// Starts Python in a worker, with the app's archive.

const PLACE = new URL("../../python/", import.meta.url).href;
export const STORE_FOLDER = "/store";

/**
 * @param {string} name
 * @param {(bytes: number) => void} count Is told of each part that has come.
 */
export async function download(name, count = () => {}) {
  const response = await fetch(PLACE + name);
  if (!response.ok || !response.body) throw new Error(`${name} could not be fetched`);
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    count(part.value.length);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** @param {(bytes: number) => void} count */
export async function startPython(count = () => {}) {
  const app = download("app.zip", count);
  // Pyodide tells nothing of its progress. It finds in the browser's cache what is fetched here.
  const isFirstVisit = !(await self.caches?.match(`${PLACE}app.zip`).catch(() => null));
  if (isFirstVisit) {
    await Promise.all(
      ["pyodide.asm.wasm", "python_stdlib.zip"].map((name) => download(name, count)),
    );
  }
  const { loadPyodide } = await import(`${PLACE}pyodide.mjs`);
  const env = { BLACKJACK_HOME: STORE_FOLDER, BLACKJACK_CACHE: "/tmp/solved" };
  const python = await loadPyodide({ indexURL: PLACE, env });
  python.FS.writeFile("/app.zip", await app, { canOwn: true });
  python.pyimport("sys").path.append("/app.zip");
  python.pyimport("blackjack.ui.site.solved").read_solved_tables();
  return python;
}

/**
 * NumPy and the readers of files, which play does without.
 * @param {any} python
 * @param {Uint8Array} archive
 */
export function addLibraries(python, archive) {
  python.FS.writeFile("/libraries.zip", archive, { canOwn: true });
  python.pyimport("blackjack.ui.site.archives").add_libraries("/libraries.zip");
}

/**
 * Python's bytes, which are freed.
 * @param {any} bytes
 * @returns {Uint8Array}
 */
export function takeBytes(bytes) {
  const copy = bytes.toJs();
  bytes.destroy();
  return copy;
}
