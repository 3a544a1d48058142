// Keeps a learner's work in the browser's storage, beside the lessons that the site publishes.

import { asSaved } from "../common/files.js";
import { RECORD } from "../common/progress.js";
import { NEWER, SWITCH, isUntouched, switchVersion, versionOf } from "../common/versions.js";

const PAUSE = 300; // milliseconds between a change and its save
const FULL = "lightsout-storage-full"; // an event
const NOT_SAVED = "Your latest changes are not saved, since the browser's storage is full or locked. To keep them, press More, then Download my work.";

// Save and open each notebook as a server would.
export function actAsServer(contents) {
  const [save, get] = [contents.save.bind(contents), contents.get.bind(contents)];
  // Python would wait for ever on a record that cannot be stored. So it is held here, where a backup finds it too.
  let held = null;
  const isRecord = (path) => path.replace(/^\//, "") === RECORD;

  async function saveRecord(options) {
    try {
      const saved = await save(RECORD, options);
      held = null;
      return saved;
    } catch {
      held = { ...options, size: options.content?.length, last_modified: new Date().toISOString() };
      dispatchEvent(new Event(FULL));
    }
  }

  contents.save = async (path, options) => {
    if (isRecord(path)) return saveRecord(options);
    if (options?.type !== "notebook" || options.format !== "json") return save(path, options);
    const saved = await save(path, { ...options, content: asSaved(options.content) });
    if (held) await saveRecord(held);
    return saved;
  };
  contents.get = async (path, options) => {
    const file = { ...(await get(path, options)), ...(isRecord(path) && held) };
    for (const cell of (options?.type === "notebook" && file.content?.cells) || []) cell.outputs?.forEach(joinText);
    return file;
  };
}

// A file holds an output's text as a list of lines, which the page would join with commas.
function joinText(output) {
  if (Array.isArray(output.text)) output.text = output.text.join("");
  for (const [kind, lines] of Object.entries(output.data ?? {})) {
    if (Array.isArray(lines) && !kind.endsWith("json")) output.data[kind] = lines.join("");
  }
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
  context._handleError = () => {}; // its dialog would take the keyboard at every pause in the typing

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
      bar.notify("saving", NOT_SAVED);
      return false;
    }
  }

  function save() {
    clearTimeout(timer);
    timer = null;
    return (saving = saving.then(saveChanges));
  }

  context.model.contentChanged.connect(() => (timer ??= setTimeout(save, PAUSE)));
  addEventListener(FULL, () => bar.notify("saving", NOT_SAVED));
  document.addEventListener("visibilitychange", save);
  // Otherwise a browser that is short of space may clear the work.
  document.addEventListener("click", () => navigator.storage?.persist?.(), { once: true });
  return save;
}

// A saved copy hides the published lesson, however much newer that is.
export async function offerNewerVersion(app, context, bar) {
  const { contents, serverSettings } = app.serviceManager;
  const { path } = context;
  if (!versionOf(context.model.toJSON())) return;
  const published = await fetch(`${serverSettings.baseUrl}files/${encodeURI(path)}`, { cache: "no-cache" })
    .then((reply) => reply.json())
    .catch(() => null); // offline, or not one of the site's lessons
  if (!published || versionOf(published) === versionOf(context.model.toJSON())) return;

  async function update() {
    const kept = await switchVersion(contents, context, published);
    const open = () => app.commands.execute("docmanager:open", { path: kept });
    if (kept) bar.notify("version", `This is the new version. Your answers are in ${kept}.`, { "Open it": open });
  }

  if (isUntouched(context.model.toJSON())) await update();
  else bar.notify("version", NEWER, { [SWITCH]: update });
}
