// A learner's files, as bytes and as Jupyter's contents service holds them.

// An error whose message is a whole sentence for the learner.
export class Refusal extends Error {}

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

// Null unless the file is a whole notebook.
export function asNotebook(path, bytes) {
  const notebook = path.endsWith(".ipynb") && parseJson(bytes);
  const isWhole = notebook?.metadata && Array.isArray(notebook.cells) && notebook.cells.every((cell) => cell?.metadata);
  return isWhole ? notebook : null;
}

// What was typed, and what the checks said. `fingerprint` in lessons.py must give the same.
export function fingerprint({ cells }) {
  const verdicts = (cell) => (cell.metadata.tags?.includes("exercise") && cell.outputs) || [];
  const texts = cells.flatMap((cell) => [cell.source, ...verdicts(cell).map((output) => output.data?.["text/plain"])]);
  const bytes = new TextEncoder().encode(texts.map((text) => [text].flat().join("")).join("\0"));
  return bytes.reduce((sum, byte) => (256n * sum + BigInt(byte)) % (2n ** 64n - 59n), 0n).toString(16);
}

// The fingerprint that a lesson had when it was handed out.
export const versionOf = (notebook) => notebook.metadata.lightsout?.version;
export const isUntouched = (notebook) => versionOf(notebook) === fingerprint(notebook);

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
