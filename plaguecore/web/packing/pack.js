// Builds dist/ from the checkout, for `npm pack`: the Python bundle and the TypeScript types.
// It needs a `python` on PATH, or in PYTHON, that has plaguecore installed.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { ENVIRONMENT } from "../client/python.js";

const path = (/** @type {string} */ name) => fileURLToPath(new URL(name, import.meta.url));

/** @type {(program: string, ...words: string[]) => Buffer} */
const run = (program, ...words) =>
  execFileSync(program, words, {
    env: { ...process.env, PYTHONPATH: path("../../..") },
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: Infinity,
  });
// Node would print the line that threw, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message, "stdout" in error ? `${error.stdout}` : "");
  process.exit(1);
});
const python = process.env.PYTHON ?? "python";

rmSync(path("../dist"), { recursive: true, force: true });
mkdirSync(path("../dist"));
run(python, path("typescript.py"), path("../dist"));
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const declare = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
run(
  process.execPath,
  tsc,
  "-p",
  path(".."),
  ...declare,
  "--rootDir",
  path(".."),
  "--outDir",
  path("../dist/declared"),
);
const entry = 'export * from "./declared/index.js";\nexport type * from "./types.js";\n';
writeFileSync(path("../dist/index.d.ts"), entry);
const element = `import { PlagueTable } from "./declared/table/index.js";
export { PlagueTable };
declare global { interface HTMLElementTagNameMap { "plague-table": PlagueTable } }
`;
writeFileSync(path("../dist/table.d.ts"), element);

const pyodide = await loadPyodide({ env: { ...ENVIRONMENT, PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/sources.zip", run(python, path("sources.py")));
pyodide.runPython(readFileSync(path("precompile.py"), "utf8"));
// Not named .gz, which some servers would unpack on the way.
writeFileSync(
  path("../dist/engine.bin"),
  gzipSync(pyodide.FS.readFile("/bundle.zip"), { level: 9 }),
);
