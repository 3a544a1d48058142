// Keeps a learner's work in the browser's storage, beside the lessons that the site publishes.

import { NEWER, SWITCH, isUntouched, switchVersion, versionOf } from "../common/versions.js";

const PAUSE = 300; // milliseconds between a change and its save
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

// `forget_widgets` in lab.py must do the same, and says why.
export function forgetWidgets(notebook) {
  for (const { data } of notebook.cells.flatMap((cell) => cell.outputs ?? [])) {
    if (data && "text/html" in data) delete data[WIDGET_VIEW];
  }
}

// Save each notebook as a server would.
export function saveAsFiles(contents) {
  const save = contents.save.bind(contents);
  contents.save = (path, options) => {
    if (options?.type !== "notebook" || options.format !== "json") return save(path, options);
    const content = structuredClone(options.content);
    forgetWidgets(content);
    content.metadata.kernelspec = { display_name: "Python 3", language: "python", name: "python3" };
    return save(path, { ...options, content });
  };
}

// Saves soon after each change. Returns a function that saves at once, and says whether it did.
export function keepWork(context, bar) {
  let timer = null;
  let saving = Promise.resolve(true);
  // Starting Python changes the metadata. To save that would put any other tab out of date.
  const cells = () => JSON.stringify(context.model.toJSON().cells);
  let saved = cells();
  const revert = context.revert.bind(context);
  context.revert = () => revert().then(() => (saved = cells()));
  // Ctrl+S and Download save too. Of two saves at once, the second would take the first for another tab's.
  const saveNow = context.save.bind(context);
  let latest = Promise.resolve();
  context.save = () => (latest = latest.then(saveNow, saveNow));

  async function saveChanges() {
    if (context.isDisposed) return true;
    const before = saved;
    saved = cells();
    try {
      if (saved === before) context.model.dirty = false;
      else await context.save();
      bar.clear("saving");
      return true;
    } catch {
      saved = before;
      bar.notify("saving", "Your latest changes are not saved. The browser's storage may be full, or the lesson open in another tab: use File → Download to keep them.");
      return false;
    }
  }

  function save() {
    clearTimeout(timer);
    timer = null;
    return (saving = saving.then(saveChanges));
  }

  context.model.contentChanged.connect(() => (timer ??= setTimeout(save, PAUSE)));
  document.addEventListener("visibilitychange", save);
  // Otherwise a browser that is short of space may clear the work.
  document.addEventListener("click", () => navigator.storage?.persist?.(), { once: true });
  return save;
}

// A saved copy hides the published lesson, however much newer that is.
export async function offerNewerVersion(app, context, bar, save) {
  const { contents, serverSettings } = app.serviceManager;
  const { path } = context;
  if (!versionOf(context.model.toJSON())) return;
  const published = await fetch(`${serverSettings.baseUrl}files/${encodeURI(path)}`, { cache: "no-cache" })
    .then((reply) => reply.json())
    .catch(() => null); // offline, or not one of the site's lessons
  if (!published || versionOf(published) === versionOf(context.model.toJSON())) return;

  async function update() {
    await save();
    const kept = await switchVersion(contents, context, published);
    const open = () => app.commands.execute("docmanager:open", { path: kept });
    if (kept) bar.notify("version", `This is the new version. Your answers are in ${kept}.`, { "Open it": open });
  }

  if (isUntouched(context.model.toJSON())) await update();
  else bar.notify("version", NEWER, { [SWITCH]: update });
}
