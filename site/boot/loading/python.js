// Starts PyScript. Pyodide's files are requested in the order in which it needs them, so that each
// has the line to itself, and arrives while the one before it is being set up.
import { opensExercise } from "../address.js";
import { hasServiceWorker } from "../cache.js";
import { once, root } from "../dom.js";
import { downloadCatalogue, firstLanguage, firstWords } from "../language.js";
import { release } from "../release.js";
import {
  download,
  downloadArchive,
  downloadWasm,
  findInflated,
  importArchive,
  requestAhead,
} from "./download.js";
import { replaceIndexedDB } from "./indexed-db.js";
import { advance, expectBytes, fail } from "./progress.js";
import { findSnapshot, planSnapshot, startAgainWithoutSnapshot } from "./snapshot.js";
import { Trouble } from "./trouble.js";

const HEAD_START_MS = 1000;
const { files, entry } = release;
const needed = [files.wasm, files.glue, files.library, files.game, files.styles, entry];
if (opensExercise) needed.push(files.features);
let usesSnapshot = false;

export async function startPython() {
  // The last tenth of the bar stands for Python's own start.
  expectBytes(1.1 * needed.reduce((sum, file) => sum + file.size, 0));
  const obstacle = findObstacle();
  if (obstacle) return fail(new Trouble(obstacle, { canRetry: false }));
  advance(0);
  const parsed = once(window, "DOMContentLoaded");
  if (!hasServiceWorker()) await giveTheBoardAHeadStart();
  preloadEntry();
  prepareLoader();
  replaceIndexedDB();
  // Or Pyodide runs each task on a side stack, where Chromium's stack sampling can crash the tab.
  delete WebAssembly.Suspending;
  addEventListener("unhandledrejection", ({ reason }) => explain(reason));
  addEventListener("py:done", () => explain());
  // PyScript reads its <script> when it is imported, so the page must be complete.
  await parsed;
  import(new URL(entry.url, location.href)).catch(explain);
}

// Unpacking would compete with the first paint and the first taps. On a slow line it can wait at no
// cost, since the runtime takes longer than this to arrive. On a fast one it does not wait.
function giveTheBoardAHeadStart() {
  const [wasm, glue] = [files.wasm, files.glue].map(requestAhead);
  const arrived = Promise.allSettled([wasm.then((response) => response.clone().blob()), glue]);
  return Promise.race([arrived, new Promise((done) => setTimeout(done, HEAD_START_MS))]);
}

function findObstacle() {
  if (location.protocol === "file:") return "notServed";
  return typeof WebAssembly === "object" ? null : "noWebAssembly";
}

function preloadEntry() {
  const link = document.createElement("link");
  Object.assign(link, { rel: "modulepreload", href: entry.url, onload: () => advance(entry.size) });
  document.head.append(link);
}

function prepareLoader() {
  // From the cache, no file is in another's way.
  const after = async (earlier) => hasServiceWorker() || earlier;
  let snapshot = findSnapshot();
  const glue = importArchive(files.glue, advance);
  const wasm = downloadWasm(files.wasm, advance);
  const library = after(wasm).then(() => downloadArchive(files.library, advance));
  const lineIsFree = after(library);
  const game = lineIsFree.then(() => downloadArchive(files.game, advance));
  const styles = lineIsFree.then(() => downloadArchive(files.styles, advance)).then(adoptStyles);
  const features = opensExercise && lineIsFree.then(() => download(files.features, advance));
  const catalogue = lineIsFree.then(() => downloadCatalogue(firstLanguage));
  Promise.all([glue, wasm, library, game, styles, features, catalogue]).catch(explain);

  window.pegsBoot.loadPyodide = async (loadPyodide, options) => {
    const memory = await snapshot;
    usesSnapshot = Boolean(memory);
    snapshot = null; // so that its memory can be freed
    const { url: glueUrl, exports } = await glue;
    const pyodide = await supplying(wasm, library, () =>
      loadPyodide({
        ...options,
        createPyodideModule: exports.default,
        lockFileContents: release.lockFile,
        packageBaseUrl: options.indexURL,
        _loadSnapshot: memory,
      }),
    );
    pyodide.FS.writeFile("/lib/game.zip", await game);
    await Promise.all([styles, firstWords]);
    pyodide.runPython(release.prelude);
    if (!memory)
      planSnapshot({ glueUrl, wasm: await wasm, library: await library, game: await game });
    window.pegsBoot.memoryBytes = () => pyodide._module.HEAPU8.length;
    advance(0);
    return pyodide;
  };
}

// Those of site/style/later/, for what only Python shows.
function adoptStyles(bytes) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(new TextDecoder().decode(bytes));
  document.adoptedStyleSheets = [sheet];
}

// Pyodide fetches these two itself, shows no progress, and hangs if either is wrong.
async function supplying(wasm, library, start) {
  const original = { fetch: window.fetch, instantiate: WebAssembly.instantiateStreaming };
  const whole = library.catch(() => new Promise(() => {})); // or Pyodide would go on without it
  window.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await whole : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await wasm;
    const instance = await WebAssembly.instantiate(module, imports).catch((error) => {
      explain(error);
      throw error;
    });
    return { module, instance };
  };
  try {
    return await start();
  } finally {
    window.fetch = original.fetch;
    WebAssembly.instantiateStreaming = original.instantiate;
  }
}

// A failed import does not say why it failed; fetching the same files does.
async function explain(error) {
  if (root.dataset.state === "ready") return;
  if (error instanceof Trouble) return fail(error);
  try {
    await Promise.all(needed.map(async (file) => (await findInflated(file)) ?? download(file)));
    if (usesSnapshot) return await startAgainWithoutSnapshot();
    fail(new Trouble("pythonStopped", { suspects: needed }));
  } catch (trouble) {
    fail(trouble);
  }
}
