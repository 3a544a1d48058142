// The shortest way from the link to a notebook whose Python is ready.

export const IS_ONE_NOTEBOOK = /\/notebooks\/(index\.html)?$/.test(location.pathname); // and not the list of files

// A Python that starts before this never sees the learner's files. The browser's own `ready` is
// not enough: after an upgrade JupyterLite registers its worker again, and uses none until it has.
async function serviceWorkerReady(app, library) {
  if (!navigator.serviceWorker) return;
  const { IServiceWorkerManager } = await library("@jupyterlite/apputils");
  const { PageConfig } = await library("@jupyterlab/coreutils");
  await (await app.resolveRequiredService(IServiceWorkerManager)).ready;
  const { active } = await navigator.serviceWorker.ready;
  // JupyterLite fails to note this on a first visit, so the second would wait for a new worker.
  localStorage.setItem(`${active.scriptURL}-version`, PageConfig.getOption("appVersion"));
}

// Python takes as long to start as the page does to draw, so they do it side by side.
// The notebook finds this session by its path.
export async function startPython(app, library) {
  const { sessions } = app.serviceManager;
  const startNew = sessions.startNew.bind(sessions);
  const ready = serviceWorkerReady(app, library).catch(() => {}); // a browser may refuse it
  let isAsked = false;
  sessions.startNew = (...given) => ((isAsked = true), ready.then(() => startNew(...given)));

  const path = new URLSearchParams(location.search).get("path");
  if (!IS_ONE_NOTEBOOK || !path) return;
  await ready;
  await app.activatePlugin("@jupyterlite/pyodide-kernel-extension:kernel");
  if (isAsked) return; // the notebook was quicker
  const options = { path, name: path, type: "notebook", kernel: { name: "python" } };
  (await startNew(options, { kernelConnectionOptions: { handleComms: false } })).dispose();
}

// To find one plugin's settings, JupyterLite downloads and reads those of all. While the page
// starts, and until any are changed, once is enough.
export function readSettingsOnce({ serviceManager: { settings }, restored }) {
  const { fetch, save } = settings;
  const asUsual = () => Object.assign(settings, { fetch, save });
  let all;
  settings.fetch = async (id) => {
    const found = (await (all ??= settings.list())).values.find((plugin) => plugin.id === id);
    return found ? structuredClone(found) : fetch.call(settings, id);
  };
  settings.save = (...given) => asUsual().save(...given);
  restored.then(asUsual);
}

// Jupyter fetches MathJax for any text at all. It is over a megabyte, and lesson 0 has no formula.
export async function typesetOnlyMaths(app, library) {
  const { ILatexTypesetter } = await library("@jupyterlab/rendermime");
  const typesetter = await app.resolveRequiredService(ILatexTypesetter);
  const typeset = typesetter.typeset.bind(typesetter);
  typesetter.typeset = async (node) => (mayHaveMaths(node) ? typeset(node) : undefined);
}

function mayHaveMaths(node) {
  if (node.nodeType === Node.TEXT_NODE) return /[$\\]/.test(node.data);
  return !node.matches?.("script, style") && [...node.childNodes].some(mayHaveMaths);
}
