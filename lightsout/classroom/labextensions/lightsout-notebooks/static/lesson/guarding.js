// One tap on the scissors must not cost a learner an exercise, and Undo must not need a menu.

import { isAnswer } from "./cells.js";

const REMOVALS = ["notebook:cut-cell", "notebook:delete-cell"];

// Returns a function that guards the answers. A copy from `learner_copy` has every cell guarded already.
export function guardCells(app, panel, notices) {
  const notebook = panel.content;
  let count = notebook.widgets.length;
  notebook.model.cells.changed.connect(() => setTimeout(() => (count = notebook.widgets?.length)));

  app.commands.commandExecuted.connect(async (_, { id, result }) => {
    if (!REMOVALS.includes(id) || app.shell.currentWidget !== panel) return;
    const before = count;
    await result;
    const undo = { "Put it back": () => app.commands.execute("notebook:undo-cell-action") };
    if (notebook.widgets.length < before) notices.notify("cut", "You have removed a cell.", undo);
    else notices.notify("cut", "That cell is part of the lesson, so it stays.");
  }, panel);

  return () => notebook.widgets.filter(isAnswer).forEach(({ model }) => model.setMetadata("deletable", false));
}
