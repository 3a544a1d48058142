// "Download my work" and "Restore my work", the same with a server or without.

import { Refusal, asNotebook, asSaved, exists, freeName, handOver, joinLines, jsonBytes, parseJson, read, write } from "./files.js";
import { TooLarge } from "./gzip.js";
import { RECORD } from "./progress.js";
import { fingerprint, isUntouched } from "./versions.js";
import { unzip, zip } from "./zip.js";

const MANIFEST = "lightsout-backup.json";
const FORMAT = 1;
const MOST_BYTES = 50e6;
const MOST_FILES = 1000;
const LIMIT = `${MOST_BYTES / 1e6} MB or ${MOST_FILES} files`;
const isRecord = (path) => path.split("/").at(-1) === RECORD;
const isClutter = (path) => /(^|\/)(\.[^./]|__pycache__|__MACOSX|Thumbs\.db$|desktop\.ini$)/.test(path);

function requireZipping() {
  if (!globalThis.CompressionStream) {
    throw new Refusal("This browser is too old to make or open a zip: update it, or move your notebooks one at a time.");
  }
}

async function unzipOrRefuse(bytes) {
  requireZipping();
  try {
    return await unzip(bytes, { mostFiles: MOST_FILES, mostBytes: MOST_BYTES });
  } catch (error) {
    if (error instanceof TooLarge) throw new Refusal(`This zip holds over ${LIMIT}: choose one made by Download my work.`);
    throw new Refusal("This zip is cut off, damaged or locked: download it again, or try an earlier one.");
  }
}

const asFile = ({ model }) => jsonBytes(asSaved(model.toJSON()));

export const isHomework = ({ model }) => [...model.cells].some(({ sharedModel }) => sharedModel.getSource().includes("lo.homework("));

// File → Download would send what was last saved. A homework gets a button too, since menus ignore touch.
export function downloads(context) {
  context.download = async () => handOver(context.path.split("/").at(-1), asFile(context), "application/x-ipynb+json");
  const action = () => context.save().catch(() => {}).then(context.download);
  return isHomework(context) ? [{ label: "Download to hand in", tooltip: "Save this homework as an .ipynb file", action }] : [];
}

// Returns the two actions. Each takes the learner's folder, which is "" or ends in a slash.
export function backups(app, { showDialog, Dialog }) {
  const contents = app.serviceManager.contents;
  const tell = (title, body) => showDialog({ title, body, buttons: [Dialog.okButton()] });
  const openFiles = () => [...app.shell.widgets("main")].map((widget) => widget.context).filter(Boolean);

  async function saveOpenFiles() {
    for (const context of openFiles()) if (context.model.dirty) await context.save();
  }

  async function list(folder, found = []) {
    for (const entry of (await contents.get(folder.replace(/\/$/, ""), { content: true })).content) {
      if (isClutter(entry.name)) continue;
      if (entry.type === "directory") await list(`${entry.path}/`, found);
      else found.push(entry);
      if (found.length >= MOST_FILES || found.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) {
        throw new Refusal(`This folder holds over ${LIMIT}: move out what is not part of the course.`);
      }
    }
    return found;
  }

  // It is needed most when the storage is full or the server has gone, so it does not rely on either.
  async function download(folder) {
    requireZipping();
    const open = openFiles().filter(({ path, isReady }) => isReady && path.startsWith(folder) && path.endsWith(".ipynb"));
    await saveOpenFiles().catch(() => {});
    const files = new Map();
    let trouble;
    try {
      for (const { path } of await list(folder)) files.set(path.slice(folder.length), await read(contents, path));
    } catch (error) {
      if (error instanceof Refusal) throw error;
      trouble = error;
    }
    for (const context of open) {
      const name = context.path.slice(folder.length);
      if (context.model.dirty || !files.has(name)) files.set(name, asFile(context));
    }
    const names = [...files.keys()].join(", ");
    files.set(MANIFEST, jsonBytes({ format: FORMAT }));
    handOver(`lightsout-work-${new Date().toLocaleDateString("sv")}.zip`, await zip(files), "application/zip"); // year first
    if (trouble) await tell("Part of your work is downloaded", `The other files could not be read (${trouble.message}), so the zip has only ${names}.`);
  }

  // The files in a zip, even one that was unpacked and zipped again with its folder.
  async function unpack(bytes) {
    let files = [...(await unzipOrRefuse(bytes))].map(([path, content]) => [path.replaceAll("\\", "/"), content]);
    if (files.some(([path]) => /(^|\/)\.\.(\/|$)|^\/|^\w:/.test(path))) {
      throw new Refusal("This zip names a file outside the course's folder: choose one made by Download my work.");
    }
    files = files.filter(([path]) => !path.endsWith("/") && !isClutter(path));
    const top = files[0]?.[0].match(/^[^/]+\//)?.[0];
    if (top && files.every(([path]) => path.startsWith(top))) files = files.map(([path, content]) => [path.slice(top.length), content]);
    return files;
  }

  // Safari unpacks a zip as it downloads it, so loose files are welcome too.
  async function open(chosen) {
    if (chosen.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) {
      throw new Refusal(`That is over ${MOST_BYTES / 1e6} MB: choose a zip made by Download my work.`);
    }
    const files = new Map();
    for (const file of chosen) {
      const bytes = new Uint8Array(await file.arrayBuffer());
      for (const [path, content] of /\.zip$/i.test(file.name) ? await unpack(bytes) : [[file.name, bytes]]) {
        if (path === MANIFEST && parseJson(content)?.format > FORMAT) {
          throw new Refusal("This zip is from a newer version of the course: restore it there, or unzip it and choose its notebooks.");
        }
        if (path === MANIFEST) continue;
        if (files.has(path)) throw new Refusal(`You chose two copies of ${path}: restore one zip at a time.`);
        files.set(path, content);
      }
    }
    if (![...files].some(([path, bytes]) => asNotebook(path, bytes) || isRecord(path))) {
      throw new Refusal("There is no whole notebook in that: choose a zip made by Download my work.");
    }
    return files;
  }

  async function classify(path, bytes) {
    const theirs = asNotebook(path, bytes);
    if (path.endsWith(".ipynb") && !theirs) return "damaged";
    if (!(await exists(contents, path))) return "new";
    const present = await read(contents, path);
    if (isRecord(path)) return joinLines(present, bytes).length > present.length ? "new" : "same";
    const ours = asNotebook(path, present);
    if (!theirs || !ours) return `${present}` === `${bytes}` ? "same" : "different";
    if (isUntouched(theirs) || fingerprint(theirs) === fingerprint(ours)) return "same";
    return isUntouched(ours) ? "new" : "different";
  }

  async function restore(folder, chosen) {
    const files = await open(chosen);
    await saveOpenFiles();
    const names = { new: [], same: [], different: [], damaged: [] };
    for (const [name, bytes] of files) names[await classify(folder + name, bytes)].push(name);

    const copies = [...names.new, ...names.different].map((name) => ({ name, path: folder + name }));
    if (names.different.length) {
      const { button } = await showDialog({
        title: "There is different work here already",
        body: `You have other work in ${names.different.join(", ")}. Keep both, or replace it with the backup's?`,
        buttons: [Dialog.cancelButton(), Dialog.warnButton({ label: "Replace" }), Dialog.okButton({ label: "Keep both" })],
      });
      if (!button.accept) return;
      for (const copy of button.label === "Replace" ? [] : copies.slice(names.new.length)) {
        copy.path = await freeName(contents, copy.path, "restored");
      }
    }
    for (const { name, path } of copies) {
      const joins = isRecord(path) && (await exists(contents, path));
      await write(contents, path, joins ? joinLines(await read(contents, path), files.get(name)) : files.get(name));
      await openFiles().find((context) => context.path === path)?.revert();
    }
    const written = copies.map(({ path }) => path.slice(folder.length));
    const outcome = written.length ? `Brought back ${written.join(", ")}.` : "It holds no work that is not here already.";
    const damage = names.damaged.length ? ` Left out ${names.damaged.join(", ")}: cut off or damaged, so try an earlier backup.` : "";
    await tell(written.length ? "Your work is back" : "Nothing to restore", outcome + damage);
  }

  function choose(folder) {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
    input.onchange = () => explained("Could not restore your work", restore(folder, [...input.files])).then(() => input.remove());
    input.oncancel = () => input.remove();
    document.body.appendChild(input).click();
  }

  const explained = (title, attempt) =>
    attempt.catch((error) => tell(title, error instanceof Refusal ? error.message : `It stopped part of the way (${error.message}): try again.`));

  return [
    { label: "Download my work", tooltip: "Save every notebook here as one zip", action: (folder) => explained("Could not download your work", download(folder)) },
    { label: "Restore my work", tooltip: "Bring back a zip, or some notebooks", action: choose },
  ];
}
