// A cell tagged "reveal" is held back until the prediction's cell above it has something to show.

import { addNote, hasTag, isCode, whenChanged } from "./cells.js";

const NEXT = "The lesson goes on here when you have run the cell above.";
const LATER = "This part would give away a prediction that you have not yet run.";

// The prediction that this cell is waiting for, or null.
export function awaitedBy(notebook, cell) {
  if (!hasTag(cell, "reveal")) return null;
  const above = notebook.widgets.slice(0, notebook.widgets.indexOf(cell));
  const prediction = above.findLast((each) => isCode(each) && hasTag(each, "prediction"));
  return prediction && !prediction.model.outputs.length ? (awaitedBy(notebook, prediction) ?? prediction) : null;
}

// `run` runs a cell.
export function holdBackAnswers(notebook, run) {
  const notes = new WeakMap();
  const shown = new WeakSet(); // predictions that have been run, and are only empty while they run again

  function noteFor(cell, prediction, before) {
    if (before === prediction) return addNote(cell.node, "lo-note-on-cell lo-curtain", NEXT, { "I have predicted: run it": () => run(prediction) });
    const go = () => notebook.scrollToItem((notebook.activeCellIndex = notebook.widgets.indexOf(prediction)), "center");
    return addNote(cell.node, "lo-note-on-cell", LATER, { "Go to the prediction": go });
  }

  function update() {
    notebook.widgets.forEach((cell, place) => {
      if (cell.model?.outputs?.length) shown.add(cell);
      const prediction = cell.model && awaitedBy(notebook, cell);
      const isHeld = Boolean(prediction) && !(shown.has(prediction) && prediction.model.executionState === "running");
      const before = notebook.widgets[place - 1];
      const isFirst = isHeld && !before.hasClass("lo-held");
      cell.toggleClass("lo-held", isHeld);
      if (isFirst && !notes.has(cell)) notes.set(cell, noteFor(cell, prediction, before));
      if (!isFirst && notes.has(cell)) (notes.get(cell).remove(), notes.delete(cell));
    });
  }

  whenChanged(notebook, update);
}
