// What may need doing when a lesson opens.

import { freeName } from "./files.js";

export const NEWER = "This lesson has a newer version. If you switch, your work on this one is kept as a copy.";

// Returns the name of the copy that keeps the learner's work, if there was any.
export async function switchVersion(contents, context, newer, isUntouched) {
  const kept = !isUntouched && (await freeName(contents, context.path, "my earlier work"));
  if (kept) await contents.save(kept, { type: "notebook", format: "json", content: context.model.toJSON() });
  await contents.save(context.path, { type: "notebook", format: "json", content: newer });
  await context.revert();
  return kept;
}

// A lesson that came by git still has the outputs that `learner_copy` in lessons.py leaves out.
export function hideAnswers(model) {
  const cells = [...model.cells].filter((cell) => cell.type === "code" && cell.getMetadata("tags")?.some((tag) => ["prediction", "progress"].includes(tag)));
  if (model.getMetadata("lightsout") || !cells.length) return;
  for (const cell of cells) cell.clearExecution();
  model.setMetadata("lightsout", { format: 1 }); // from now on, the outputs are the learner's own
  model.dirty = false;
}
