// A learner's files, as bytes and as Jupyter's contents service holds them.

// An error whose message is a whole sentence for the learner.
export class Refusal extends Error {}

export const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
export const jsonBytes = (value) => new TextEncoder().encode(JSON.stringify(value, null, 1) + "\n");

export function parseJson(bytes) {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return null;
  }
}

// Our bytes, and then those of their lines that we lack. Each line of a record has its own time.
export function joinLines(ours, theirs) {
  const lines = (bytes) => atob(toBase64(bytes)).split("\n");
  const known = new Set(["", ...lines(ours)]);
  const added = lines(theirs).filter((line) => !known.has(line));
  return added.length ? fromBase64(btoa([...lines(ours), ...added, ""].join("\n"))) : ours;
}

// A copy of an open notebook, as a server would save it. `forget_widgets` in lab.py says why.
export function asSaved(open) {
  const notebook = structuredClone(open);
  for (const { data } of notebook.cells.flatMap((cell) => cell.outputs ?? [])) {
    if (data && "text/html" in data) delete data[WIDGET_VIEW];
  }
  // The browser edition's kernel is on no other computer.
  if (notebook.metadata.kernelspec?.name === "python") notebook.metadata.kernelspec = { display_name: "Python 3", language: "python", name: "python3" };
  return notebook;
}

export function handOver(name, bytes, type) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([bytes], { type })), download: name }).click();
}

// Null unless the file is a whole notebook.
export function asNotebook(path, bytes) {
  const notebook = path.endsWith(".ipynb") && parseJson(bytes);
  const isWhole = notebook?.metadata && Array.isArray(notebook.cells) && notebook.cells.every((cell) => cell?.metadata);
  return isWhole ? notebook : null;
}

export async function read(contents, path) {
  const { format, content } = await contents.get(path, { type: "file", content: true });
  return format === "json" ? jsonBytes(content) : format === "text" ? new TextEncoder().encode(content) : fromBase64(content);
}

export async function write(contents, path, bytes) {
  for (const { index } of path.matchAll(/\//g)) {
    if (!(await exists(contents, path.slice(0, index)))) await contents.save(path.slice(0, index), { type: "directory", format: "json" });
  }
  const content = asNotebook(path, bytes);
  // A file may come from anyone, so it does not get to say that its scripts may run.
  for (const cell of content?.cells ?? []) delete cell.metadata.trusted;
  await contents.save(path, content ? { type: "notebook", format: "json", content } : { type: "file", format: "base64", content: toBase64(bytes) });
}

export async function exists(contents, path) {
  try {
    return Boolean(await contents.get(path, { content: false }));
  } catch (error) {
    if (error.response?.status === 404) return false;
    throw error;
  }
}

// "a.ipynb" becomes "a (restored).ipynb", or "a (restored 2).ipynb" if that is taken.
export async function freeName(contents, path, label) {
  for (let count = 1; ; count++) {
    const name = path.replace(/(\.[^./]*)?$/, ` (${label}${count > 1 ? " " + count : ""})$1`);
    if (!(await exists(contents, name))) return name;
  }
}
