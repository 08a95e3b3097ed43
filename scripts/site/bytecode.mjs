// Turns the source in archives into bytecode, which starts several times as fast.
// Only the site's own Python can write it, so that is run here.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideFolder, ...paths] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
const python = await loadPyodide();
const compileArchive = python.runPython(`
import importlib.util, marshal, warnings, zipfile

def compile_archive():
    warnings.simplefilter("ignore")
    with zipfile.ZipFile("/source") as source, zipfile.ZipFile("/compiled", "w") as compiled:
        for name in source.namelist():
            content = source.read(name)
            if name.endswith(".py"):
                # The libraries do without their docstrings, which are a fifth of their size.
                level = 0 if name.startswith("blackjack/") else 2
                code = compile(content, name, "exec", dont_inherit=True, optimize=level)
                # The 1 says that the bytecode is not to be checked against a source.
                header = importlib.util.MAGIC_NUMBER + (1).to_bytes(12, "little")
                name, content = name + "c", header + marshal.dumps(code)
            compiled.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)

compile_archive`);

for (let at = 0; at < paths.length; at += 2) {
  python.FS.writeFile("/source", readFileSync(paths[at]));
  compileArchive();
  writeFileSync(paths[at + 1], python.FS.readFile("/compiled"));
}
