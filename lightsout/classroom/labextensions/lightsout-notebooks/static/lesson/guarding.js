// One tap on the scissors must not cost a learner an exercise, and the way back must not need a menu.

import { intercept } from "../common/commands.js";
import { isAnswer } from "./cells.js";

const REMOVALS = ["notebook:cut-cell", "notebook:delete-cell"];

// Returns a function that guards the answers. A copy from `learner_copy` has every cell guarded already.
export function guardCells(app, panel, notices) {
  const notebook = panel.content;
  intercept(app.commands, REMOVALS, async (asUsual) => {
    if (app.shell.currentWidget !== panel) return asUsual();
    const before = notebook.widgets.map((cell, place) => ({ cell, place, content: notebook.isSelectedOrActive(cell) && cell.model.toJSON() }));
    await asUsual();
    const removed = before.filter(({ cell }) => !notebook.widgets.includes(cell));
    const putBack = () => removed.forEach(({ place, content }) => notebook.model.sharedModel.insertCell(place, { ...content, id: undefined }));
    if (removed.length) notices.notify("cut", "You have removed a cell.", { "Put it back": putBack });
    else notices.notify("cut", "That cell is part of the lesson, so it stays.");
  });
  return () => notebook.widgets.filter(isAnswer).forEach(({ model }) => model.setMetadata("deletable", false));
}
