// What a notebook's cells are, and how to put a note on one.

import { WIDGET_VIEW } from "../common/files.js";

export const sourceOf = (cell) => cell.model.sharedModel.getSource();
export const tagsOf = (cell) => [cell.model.getMetadata("tags") ?? []].flat();
export const hasTag = (cell, tag) => tagsOf(cell).includes(tag);
export const isCode = (cell) => cell.model.type === "code";
export const codeAbove = (notebook, cell) => notebook.widgets.slice(0, notebook.widgets.indexOf(cell)).filter(isCode);
// Where a learner types: an exercise, or a homework's ID or answer.
export const isAnswer = (cell) => hasTag(cell, "exercise") || /^\s*%%(answer|student)\b/m.test(sourceOf(cell));

// A saved notebook has only the pictures of its widgets, so any widget here was made since it opened.
export function showsWidget({ outputs }) {
  return Array.from({ length: outputs?.length ?? 0 }, (_, i) => outputs.get(i)).some(({ data }) => WIDGET_VIEW in data);
}

// The name that the record knows a cell's exercise by, if it has one. `exercises_in` in lesson.py is exact.
export function exerciseIn(cell) {
  const call = hasTag(cell, "exercise") ? /\bcheck\(\s*["']?([\w.]+)/g : /\bTick\(\s*["']([^"']+)/g;
  return isCode(cell) ? [...sourceOf(cell).matchAll(call)].at(-1)?.[1] : undefined;
}

export function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

export const addStyles = (href) => add(document.head, "link", { rel: "stylesheet", href });

// `choices` maps a button's label to what it does.
export function addNote(parent, className, words, choices = {}) {
  const note = add(parent, "div", { className });
  add(note, "span", { textContent: words });
  for (const [textContent, onclick] of Object.entries(choices)) add(note, "button", { textContent, onclick });
  return note;
}

// Calls `update` now, and once after each batch of changes to the cells.
export function whenChanged(notebook, update) {
  let isDue = false;
  notebook.model.contentChanged.connect(() => {
    if (!isDue) queueMicrotask(() => ((isDue = false), notebook.isDisposed || update()));
    isDue = true;
  });
  update();
}

// For a change that is not the learner's, so that they are not asked to save it.
export function unnoticed(model, change) {
  const { dirty } = model;
  change();
  model.dirty = dirty;
}
