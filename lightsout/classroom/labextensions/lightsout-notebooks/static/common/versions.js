// Which version of a lesson a copy is, and changing it for a newer one.

import { freeName } from "./files.js";

export const NEWER = "This lesson has a newer version. If you switch, your work on this one is kept as a copy.";
export const SWITCH = "Switch to the new version";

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

// Returns the name of the copy that keeps the learner's work, if there was any.
export async function switchVersion(contents, context, newer) {
  await context.save(); // which takes in what another tab has done
  const work = context.model.toJSON();
  const kept = !isUntouched(work) && (await freeName(contents, context.path, "my earlier work"));
  if (kept) await contents.save(kept, { type: "notebook", format: "json", content: work });
  await contents.save(context.path, { type: "notebook", format: "json", content: newer });
  await context.revert();
  return kept;
}
