// Two buttons that a cell may need: one for code that is folded, and one for prose that has turned into its source.

import { add, addNote, hasTag, isCode, sourceOf, whenChanged } from "./cells.js";

const SOURCE = "You are editing the source of this text.";
const LIST = new Intl.ListFormat("en-GB");

function describe(cell) {
  const source = sourceOf(cell);
  const names = [...source.matchAll(/^def (\w+)/gm)].map(([, name]) => name);
  if (/^(import|from) /m.test(source) && !cell.model.outputs.length) return "the set-up code";
  if (cell.model.outputs.length) return "the code that makes this";
  return names.length ? `the code of ${LIST.format(names)}` : "the code";
}

// A folded cell has no prompt to say so.
const stateOf = ({ model }) => (model.executionState === "running" ? "running…" : model.executionCount ? "has run" : "");

function addFold(cell) {
  const button = Object.assign(document.createElement("button"), { className: "lo-fold", onclick: () => (cell.inputHidden = !cell.inputHidden) });
  add(button, "span");
  add(button, "small");
  cell.ready.then(() => cell.node.querySelector(".jp-Cell-inputWrapper").prepend(button));
  return button;
}

export function addFolds(notebook) {
  const buttons = new WeakMap();
  whenChanged(notebook, () => {
    for (const cell of notebook.widgets.filter((each) => each.model && isCode(each))) {
      if (!buttons.has(cell) && (cell.inputHidden || hasTag(cell, "hide-input"))) buttons.set(cell, addFold(cell));
      const button = buttons.get(cell);
      if (!button) continue;
      button.setAttribute("aria-expanded", !cell.inputHidden);
      const texts = cell.inputHidden ? [`Show ${describe(cell)}`, stateOf(cell)] : [`Hide ${describe(cell)}`, ""];
      texts.forEach((text, i) => button.children[i].textContent === text || (button.children[i].textContent = text));
    }
  });
}

function addWayBack(notebook, cell) {
  function back() {
    notebook.mode = "command";
    cell.rendered = true;
    cell.node.focus({ preventScroll: true });
    cell.node.scrollIntoView({ block: "nearest" });
  }
  const note = addNote(cell.node, "lo-note-on-cell lo-way-back", SOURCE, { "Back to reading": back });
  note.onmousedown = (event) => (event.preventDefault(), event.stopPropagation()); // or the cell would move under the click
  return note;
}

// A double click on prose is easily made, and turns it into its source.
export function offerWayBack(notebook) {
  const notes = new WeakMap();
  function update(cell) {
    notes.get(cell)?.remove();
    notes.set(cell, cell.rendered ? null : addWayBack(notebook, cell));
  }
  whenChanged(notebook, () => {
    for (const cell of notebook.widgets.filter((each) => each.model?.type === "markdown" && !notes.has(each))) {
      cell.renderedChanged.connect(update);
      update(cell);
    }
  });
}

// Jupyter would take these keys for its own commands, and two quick clicks on a hint for a wish to edit it.
const KEYS = { Enter: "summary, .lo-fold, .lo-note-on-cell button", ArrowLeft: ".lo-wide", ArrowRight: ".lo-wide" };
const keepFromJupyter = (event, selector) => selector && event.target.matches?.(`.lo-lesson :is(${selector})`) && event.stopPropagation();
addEventListener("keydown", (event) => event.shiftKey || event.ctrlKey || event.metaKey || keepFromJupyter(event, KEYS[event.key]), true);
addEventListener("dblclick", (event) => keepFromJupyter(event, "summary"), true);
