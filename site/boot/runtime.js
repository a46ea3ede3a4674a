// Starts PyScript. Pyodide's files are all requested at once, and handed to it as they arrive.
const { files, modules } = RELEASE;
const needed = [files.wasm, files.library, files.game, ...modules];
if (exercise) needed.push(files.features);

// PyScript waits for ever on IndexedDB where site data is blocked. The game keeps nothing there.
function replaceIndexedDB() {
  const answer = (result) => {
    const request = Object.assign(new EventTarget(), { result });
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = new Proxy({}, { get: () => () => answer([]) });
  const transaction = () => ({ objectStore: () => store });
  const database = { objectStoreNames: { length: 1 }, transaction, close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) } });
}

async function compileInterpreter() {
  const kept = await findCached(files.wasm.url);
  if (!kept) return downloadInterpreter();
  advance(files.wasm.size);
  return WebAssembly.compileStreaming(kept).catch(downloadInterpreter);
}

async function downloadInterpreter() {
  let compiling;
  const onResponse = (response) => {
    const headers = { "content-type": "application/wasm" };
    const isTyped = response.headers.get("content-type") === headers["content-type"];
    compiling = WebAssembly.compileStreaming(
      isTyped ? response : new Response(response.body, { headers }),
    );
    compiling.catch(() => {}); // a short download is the better explanation, and comes first
  };
  await download(files.wasm, { onResponse, onBytes: advance });
  return compiling.catch(() => {
    const causes = "the file is damaged, or this browser is too old for it";
    const suspects = [files.wasm];
    throw new Trouble(`The WebAssembly runtime would not load: ${causes}.`, { suspects });
  });
}

function startRuntime() {
  const interpreter = compileInterpreter();
  const library = downloadArchive(files.library, { onBytes: advance });
  const game = downloadArchive(files.game, { onBytes: advance });
  const features = exercise && download(files.features, { onBytes: advance });
  Promise.all([interpreter, library, game, features]).catch(fail);

  // Pyodide fetches these two itself, shows no progress, and hangs if either is wrong.
  window.pegsBoot.loadPyodide = async (loadPyodide, options) => {
    const memory = await findSnapshot;
    usesSnapshot = Boolean(memory);
    findSnapshot = null; // so that its memory can be freed
    if (!memory) snapshotParts = [interpreter, library, game];
    const original = { fetch: window.fetch, instantiate: WebAssembly.instantiateStreaming };
    window.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await library : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await interpreter;
      const instance = await WebAssembly.instantiate(module, imports).catch((error) => {
        explain(error);
        throw error;
      });
      await Promise.all([library, game]);
      return { module, instance };
    };
    const starting = loadPyodide({
      ...options,
      lockFileContents: RELEASE.lockFile,
      packageBaseUrl: options.indexURL,
      _loadSnapshot: memory,
    });
    const pyodide = await starting.finally(() => {
      window.fetch = original.fetch;
      WebAssembly.instantiateStreaming = original.instantiate;
    });
    pyodide.FS.writeFile("/lib/game.zip", await game);
    pyodide.runPython(RELEASE.prelude);
    window.pegsBoot.memoryBytes = () => pyodide._module.HEAPU8.length;
    advance(0);
    return pyodide;
  };

  for (const { url, size } of modules) {
    const preload = Object.assign(document.createElement("link"), { rel: "modulepreload", href: url });
    preload.addEventListener("load", () => advance(size));
    document.head.append(preload);
  }
  replaceIndexedDB();
  // Or Pyodide runs each task on a side stack, where Chromium's stack sampling can crash the tab.
  delete WebAssembly.Suspending;
  const { signal } = listening;
  addEventListener("unhandledrejection", ({ reason }) => explain(reason), { signal });
  addEventListener("py:done", () => explain(), { signal });
  // PyScript reads its <script> when it is imported, so the page must be complete.
  addEventListener("DOMContentLoaded", () => import(`./${files.entry.url}`).catch(explain));
}

// A failed import does not say why it failed; fetching the same files does.
async function explain(error) {
  if (error instanceof Trouble) return fail(error);
  if (usesSnapshot) return startAgainWithoutSnapshot();
  try {
    await Promise.all([...downloads.values(), ...modules.map((file) => download(file))]);
    const causes = "a file is damaged, or this browser is too old";
    fail(new Trouble(`Python stopped while starting: ${causes}.`, { suspects: needed }));
  } catch (trouble) {
    fail(trouble);
  }
}

function start() {
  // The last tenth of the bar stands for Python's own start.
  byId("loading").max = 1.1 * needed.reduce((sum, file) => sum + file.size, 0);
  if (location.protocol === "file:") {
    const remedy = "Put this folder on any web server, or run “pegs serve”.";
    fail(new Trouble(`Browsers do not run it from a file:// address. ${remedy}`, { retry: false }));
  } else if (typeof WebAssembly !== "object") {
    const remedy = "Turn it on for this site, or use a current browser.";
    fail(new Trouble(`It needs WebAssembly, which is not available. ${remedy}`, { retry: false }));
  } else {
    advance(0);
    startRuntime();
  }
}

window.pegsBoot = {
  isEmbedded,
  slot,
  tellHost,
  opensExercise: Boolean(exercise),
  downloadFeatures: () => downloadArchive(files.features),
  downloadTable: (board) => download(files[`table-${board}`]),
  ready() {
    listening.abort();
    showState("ready");
    prepareOffline();
    return earlyInput;
  },
};
start();
