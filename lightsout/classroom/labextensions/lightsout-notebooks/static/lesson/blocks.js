// Marks the parts of a lesson for the style sheets, from its tags and its plain Markdown.

import { hasTag, isCode, sourceOf, tagsOf, whenChanged } from "./cells.js";

const EXERCISE = /^\*\*Exercise \w+\.\d+\.\*\*/m;
const CLOSING_TAGS = ["hint", "solution", "tick"];
const SHORT = 14; // letters; a table's entry such as "1 in 256", or code such as "R2 = R2 + R1", stays on one line

// The words in bold, or in italics, with which a paragraph starts.
function opening(paragraph, tag) {
  const first = paragraph?.localName === "p" && paragraph.firstChild;
  return first?.localName === tag ? first.textContent : "";
}

// The classes of the block that starts with the first of these elements, and how many it takes.
function blockAt(elements) {
  const [first] = elements;
  const before = first.previousElementSibling;
  const quoted = first.localName === "blockquote" && opening(first.firstElementChild, "strong");
  if (before?.localName === "h2" && before.textContent.startsWith("Recap")) return ["lo-block lo-recap", elements.length];
  if (/^Exercise \w+\.\d+\.$/.test(opening(first, "strong"))) return ["lo-block lo-exercise", elements.length];
  if (opening(first, "strong") === "Predict.") return ["lo-block lo-predict", 1];
  if (quoted) return [quoted.startsWith("Recipe") ? "lo-block lo-recipe" : "lo-block lo-theorem", 1];
  if (opening(first, "em").startsWith("Proof")) return ["lo-proof", elements.findIndex((each) => each.textContent.includes("∎")) + 1 || 1];
  return [null, 1];
}

// The elements are moved and not copied, since MathJax may be at work on them.
function wrapBlocks(prose) {
  if (prose.querySelector(":scope > :is(.lo-block, .lo-proof)")) return;
  for (const entry of prose.querySelectorAll("td, :not(pre) > code")) entry.classList.toggle("lo-short", entry.textContent.length <= SHORT);
  const elements = [...prose.children];
  while (elements.length) {
    const [className, count] = blockAt(elements);
    const taken = elements.splice(0, count);
    if (!className) continue;
    const block = Object.assign(document.createElement("div"), { className });
    taken[0].before(block);
    block.append(...taken);
  }
}

// The cells that belong with the statement of an exercise: down to its answer, and the hint, solution and tick after that.
function cellsOfExercise(below) {
  const answer = below.findIndex((cell) => hasTag(cell, "exercise") || !isCode(cell));
  if (answer < 0 || !hasTag(below[answer], "exercise")) return [];
  const end = below.findIndex((cell, place) => place > answer && !CLOSING_TAGS.some((tag) => hasTag(cell, tag)));
  return end < 0 ? below : below.slice(0, end);
}

const isRight = ({ model: { outputs } }) => `${outputs?.length && outputs.get(outputs.length - 1).data["text/html"]}`.includes("lo-verdict-right");

export function markBlocks(panel) {
  const notebook = panel.content;
  const given = new WeakMap(); // each cell's classes
  panel.addClass("lo-lesson");

  function watchProse({ renderer: { node } }) {
    new MutationObserver(() => wrapBlocks(node)).observe(node, { childList: true });
    wrapBlocks(node);
  }

  function update() {
    const cells = notebook.widgets.filter((cell) => cell.model);
    const classes = new Map(cells.map((cell) => [cell, tagsOf(cell).filter((tag) => /^[\w-]+$/.test(tag)).map((tag) => `lo-tag-${tag}`)]));
    cells.forEach((cell, place) => {
      if (cell.model.type !== "markdown") return;
      if (!given.has(cell)) watchProse(cell);
      const rest = EXERCISE.test(sourceOf(cell)) ? cellsOfExercise(cells.slice(place + 1)) : [];
      if (!rest.length) return;
      classes.get(cell).push("lo-exercise-start");
      if (rest.some(isRight)) classes.get(cell).push("lo-answered");
      for (const each of rest) classes.get(each).push("lo-in-exercise");
      classes.get(rest.at(-1)).push("lo-exercise-end");
    });
    for (const [cell, names] of classes) {
      for (const name of given.get(cell) ?? []) if (!names.includes(name)) cell.removeClass(name);
      for (const name of names) cell.toggleClass(name, true);
      given.set(cell, names);
    }
  }

  whenChanged(notebook, update);
}
