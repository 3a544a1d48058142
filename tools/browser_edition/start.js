// What the kernel loads as Pyodide. The scripts end in .js, since many servers do not know .mjs.

import { loadPyodide as load } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";

export async function loadPyodide(options) {
  // A cached list would name wheels that a republished site no longer has.
  const lock = fetch(`${options.indexURL}pyodide-lock.json`, { cache: "no-cache" });
  const pyodide = await load({
    ...options,
    createPyodideModule,
    lockFileContents: lock.then((reply) => reply.text()),
    packageBaseUrl: options.indexURL,
    // The kernel installs jedi unless it is on this list.
    packages: options.packages.filter((name) => name !== "jedi"),
  });
  pyodide.FS.writeFile("/tmp/startup.py", "__import__('kernel_startup').start()");
  pyodide.runPython("__import__('os').environ['PYTHONSTARTUP'] = '/tmp/startup.py'");
  return pyodide;
}
