// Prints, as JSON, the scripts and styles of the job that bundles.py gives.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { browserslistToTargets, transform } from "lightningcss";

const { site, scripts, modules, styles, browsers } = JSON.parse(process.argv[2]);

// PyScript comes without its plugins, and without the Python sources that it would write out at
// every start: in_pyodide.py compiles those. What it or Pyodide import on demand is never asked for.
const LEFT_EMPTY = /@pyscript.core.src.(plugins|stdlib.pyscript)\.js$/;
const onlyWhatIsUsed = {
  name: "only-what-is-used",
  setup({ onLoad, onResolve }) {
    onLoad({ filter: LEFT_EMPTY }, () => ({ contents: "export default {}" }));
    onResolve({ filter: /./ }, ({ kind }) =>
      kind === "dynamic-import" ? { external: true } : null,
    );
  },
};

async function bundleScript(entry, target) {
  const { outputFiles } = await build({
    absWorkingDir: site,
    nodePaths: [resolve("node_modules")],
    entryPoints: [entry],
    format: modules.includes(entry) ? "esm" : "iife",
    plugins: [onlyWhatIsUsed],
    target,
    bundle: true,
    minify: true,
    charset: "utf8",
    write: false,
  });
  return outputFiles[0].text;
}

function lowerStyle(filename) {
  const code = readFileSync(join(site, filename));
  const targets = browserslistToTargets(browsers);
  return transform({ filename, code, targets, minify: true }).code.toString();
}

const built = {};
for (const [name, target] of Object.entries(scripts))
  built[name] = await bundleScript(name, target);
for (const name of styles) built[name] = lowerStyle(name);
console.log(JSON.stringify(built));
