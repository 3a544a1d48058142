// What the kernel loads as Pyodide. The scripts end in .js, since many servers do not know .mjs.

import { loadPyodide as load } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";

const STARTUP = "/tmp/startup.py";

export async function loadPyodide(options) {
  // A cached list would name wheels that a republished site no longer has.
  const lock = fetch(`${options.indexURL}pyodide-lock.json`, { cache: "no-cache" });
  const pyodide = await load({
    ...options,
    createPyodideModule,
    convertNullToNone: true, // in messages from widgets; kernel_startup sees to the way back
    env: { PYTHONSTARTUP: STARTUP },
    lockFileContents: lock.then((reply) => reply.text()),
    packageBaseUrl: options.indexURL,
    // The kernel installs jedi unless it is on this list.
    packages: options.packages.filter((name) => name !== "jedi"),
  });
  // Each look into the learner's folder is a round trip to the page. kernel_startup puts it back, last.
  pyodide.pyimport("sys").path.remove("");
  pyodide.FS.writeFile(STARTUP, "__import__('kernel_startup').start()");
  return pyodide;
}
