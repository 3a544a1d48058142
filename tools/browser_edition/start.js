// What the kernel loads as Pyodide. The scripts end in .js, since many servers do not know .mjs.

import { loadPyodide as load } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";
import { fetchPacks, install } from "./packs.js";

const STARTUP = "/tmp/startup.py";

export async function loadPyodide(options) {
  // A cached list would name wheels that a republished site no longer has.
  const lock = fetch(`${options.indexURL}pyodide-lock.json`, { cache: "no-cache" }).then((reply) => reply.text());
  // The kernel installs jedi unless it is on this list.
  const wanted = options.packages.filter((name) => name !== "jedi");
  const [packs, pyodide] = await Promise.all([
    lock.then((text) => fetchPacks(wanted, JSON.parse(text).packages, options.indexURL)),
    load({
      ...options,
      createPyodideModule,
      convertNullToNone: true, // in messages from widgets; kernel_startup sees to the way back
      env: { PYTHONSTARTUP: STARTUP },
      lockFileContents: lock,
      packageBaseUrl: options.indexURL,
      packages: [],
    }),
  ]);
  // Imports make much and free little, so a collection would be wasted. kernel_startup turns it on.
  pyodide.pyimport("gc").disable();
  await install(packs, pyodide);
  // Each look into the learner's folder is a round trip to the page. kernel_startup puts it back, last.
  pyodide.pyimport("sys").path.remove("");
  pyodide.FS.writeFile(STARTUP, "__import__('kernel_startup').start()");
  return pyodide;
}
