// What a homework does that a lesson does not.

import { isHomework } from "../common/backups.js";
import { sourceOf } from "./cells.js";

export function attendToHomework({ context, content: notebook }, runner) {
  if (!isHomework(context)) return;
  notebook.addClass("lo-homework"); // whose lines wrap
  // The summary reads the file, since Python is not told of a cell that has not been run.
  runner.beforeEachCell = (cell) => sourceOf(cell).includes("homework.summary(") && context.save().catch(() => {});
}
