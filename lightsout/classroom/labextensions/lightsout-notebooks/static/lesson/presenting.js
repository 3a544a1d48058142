// Presenting a lesson: the live notebook, one step at a time, on the whole screen.
// Nothing is moved or copied, so a widget keeps its work. present.css hides all but the step.

import { add, addStyles, isCode, showsWidget, sourceOf } from "./cells.js";
import { awaitedBy } from "./predictions.js";
import { fit, isPicture, isWork, overflows, stepsOf } from "./steps.js";

const PRESENT = "lightsout:present";
const READOUT = "text/vnd.lightsout.readout"; // saved with a widget, and with a plot
const TYPING = ".cm-content, textarea, input:not([type=checkbox], [type=radio], [type=range], [type=button])";
const HAS_ARROWS = ".jp-OutputArea-output :is(.lo-square, select, input, [tabindex='0']:not(button))";
const MOVES = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, " ": 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };
const MARKS = ["lo-in-step", "lo-step-picture", "lo-step-work", "lo-step-untried"];

addStyles(new URL("present.css", import.meta.url));

const lessons = new WeakSet();
const presented = new WeakSet();
let isPresenting = false;

export function offerPresenting({ commands, shell }, panel) {
  lessons.add(panel);
  if (commands.hasCommand(PRESENT)) return;
  const isEnabled = () => lessons.has(shell.currentWidget);
  commands.addCommand(PRESENT, { label: "Present", isEnabled, execute: () => isEnabled() && present(shell.currentWidget) });
  // One button of a clicker sends F5 and Escape by turns, and a reload would lose Python.
  function resume(event) {
    if (event.key !== "F5" || event.ctrlKey || !presented.has(shell.currentWidget)) return;
    event.preventDefault();
    commands.execute(PRESENT);
  }
  addEventListener("keydown", resume, true);
}

async function present(panel) {
  if (isPresenting || !panel.content.activeCell) return;
  isPresenting = true;
  presented.add(panel);
  const notebook = panel.content;
  const start = placeInView(notebook);
  // Without the lock, which not every browser has, Escape ends the talk even from a box for typing.
  document.documentElement.requestFullscreen?.().then(() => navigator.keyboard?.lock(["Escape"])).catch(() => {});
  const config = notebook.notebookConfig;
  if (config.windowingMode === "full") notebook.notebookConfig = { ...config, windowingMode: "none" }; // or only the cells in view are drawn
  await renderProse(notebook);
  new Talk(panel, start, () => {
    isPresenting = false;
    if (config.windowingMode === "full" && !panel.isDisposed) notebook.notebookConfig = config;
    if (document.fullscreenElement) document.exitFullscreen();
  });
}

// The first paragraph or cell in view: of the active cell, unless that has been scrolled away.
function placeInView(notebook) {
  const view = notebook.outerNode.getBoundingClientRect();
  function isInView(node) {
    const { top, bottom, height } = node.getBoundingClientRect();
    return bottom > view.top + Math.min(height / 2, view.height / 5) && top < view.bottom; // by more than its last sliver
  }
  const { activeCell } = notebook;
  const paragraphsOf = ({ node }) => [...node.querySelectorAll(".jp-MarkdownOutput :is(h1, h2, h3, p)")];
  const cell = [activeCell, ...notebook.widgets].find((each) => [each.node, ...paragraphsOf(each)].some(isInView)) ?? activeCell;
  const awaited = awaitedBy(notebook, cell);
  return awaited ? { cell: awaited } : { cell, node: paragraphsOf(cell).find(isInView) };
}

// Jupyter draws the cells that are out of sight at its leisure. A cell may also render as nothing.
async function renderProse(notebook) {
  const prose = notebook.widgets.filter(({ model }) => model.type === "markdown");
  for (const cell of prose) cell.rendered = true;
  const isDue = (cell) => !cell.isDisposed && sourceOf(cell).trim() && !cell.renderer.node.hasChildNodes();
  for (let tries = 0; tries < 100 && prose.some(isDue); tries++) await new Promise((resolve) => setTimeout(resolve, 100));
}

// Whether a cell has still to be run to show what it should: its outcome, or its widget alive.
function needsRunning(cell) {
  const { outputs, executionCount, executionState } = cell.model;
  if (isWork(cell) || executionState === "running" || executionCount !== null) return false;
  const wasWidget = outputs.toJSON().some(({ data }) => data?.[READOUT]) && !/\bplots\./.test(sourceOf(cell));
  return !outputs.length || wasWidget || showsWidget(cell.model);
}

class Talk {
  #panel;
  #notebook;
  #steps;
  #place;
  #controls;
  #ending = new AbortController();
  #isSettled = false; // once a step has been touched, it keeps its size for as long as it fits
  #usesKeyboard = false; // to work a widget, so that Space presses what has the focus

  constructor(panel, start, afterwards) {
    const notebook = panel.content;
    [this.#panel, this.#notebook, this.#steps] = [panel, notebook, stepsOf(notebook.widgets)];
    if (!this.#steps.length) return void afterwards();
    notebook.deselectAll();
    notebook.mode = "command";
    notebook.addClass("lo-stage");
    document.body.classList.add("lo-presenting");
    this.#addControls();
    this.#listen();
    this.#ending.signal.onabort = afterwards;
    this.#show(this.#stepAt(start));
  }

  // A talk that starts at a prediction's outcome starts with its question.
  #stepAt({ cell, node }) {
    const cells = this.#notebook.widgets;
    const isAtOrAfter = (piece) => (piece.cell === cell && node ? piece.node.contains(node) || node.compareDocumentPosition(piece.node) & Node.DOCUMENT_POSITION_FOLLOWING : cells.indexOf(piece.cell) >= cells.indexOf(cell));
    const place = this.#steps.findIndex(({ own }) => own.some(isAtOrAfter));
    if (place < 0) return this.#steps.length - 1;
    return place > 0 && this.#steps[place].own[0].kind === "outcome" ? place - 1 : place;
  }

  #addControls() {
    const heading = Object.assign(document.createElement("div"), { className: "lo-talk-heading", tabIndex: -1 });
    document.body.prepend(heading); // so that Tab goes from here through the step, and then to the buttons
    const bar = add(document.body, "nav", { className: "lo-talk-bar", ariaLabel: "Presentation" });
    const button = (textContent, title, action, className = "") =>
      add(bar, "button", { textContent, title, className, onclick: (event) => (action(), event.detail || event.target.focus()) });
    const progress = add(bar, "progress", { max: this.#steps.length, ariaLabel: "Progress" });
    button("Exit", "Escape", () => this.#leave());
    const code = button("Code", "C", () => this.#toggleCode());
    const status = add(bar, "span", { className: "lo-talk-status", role: "status" });
    const count = add(bar, "span", { className: "lo-talk-count", role: "status" });
    const back = button("Back", "Page Up, or ←", () => this.#move(-1));
    const next = button("Next", "Page Down, Space, or →", () => this.#move(1), "lo-talk-next");
    const blank = add(document.body, "div", { className: "lo-talk-blank", hidden: true, onclick: () => (blank.hidden = true) });
    this.#controls = { heading, bar, progress, code, status, count, back, next, blank };
  }

  #listen() {
    const { signal } = this.#ending;
    const { node, viewportNode, outerNode, model } = this.#notebook;
    const on = (target, kind, action, capture = true) => target.addEventListener(kind, action, { capture, signal });
    on(window, "keydown", (event) => this.#onKey(event));
    // Jupyter's shortcuts listen above the body. They would cut, merge or move to cells that are not on the screen.
    const isHarmless = ({ key, ctrlKey, metaKey, target }) => target.closest(".jp-Dialog") || ((ctrlKey || metaKey) && (key === "s" || (/^[zy]$/i.test(key) && target.matches(TYPING))));
    on(document.body, "keydown", (event) => isHarmless(event) || event.stopPropagation(), false);
    on(node, "contextmenu", (event) => event.stopPropagation(), false);
    on(window, "dblclick", (event) => event.target.closest(".jp-MarkdownCell") && event.stopPropagation());
    on(node, "pointerdown", () => ([this.#isSettled, this.#usesKeyboard] = [true, false]));
    on(node, "keydown", () => (this.#isSettled = true));
    on(window, "resize", () => (this.#isSettled = false));
    on(document, "fullscreenchange", () => document.fullscreenElement || this.#leave());

    const refit = () => signal.aborted || (this.#isSettled && (node.matches(":active") || !overflows(this.#notebook))) || fit(this.#notebook);
    const watcher = new ResizeObserver(() => requestAnimationFrame(refit));
    for (const each of [viewportNode, outerNode]) watcher.observe(each);
    on(window, "click", () => requestAnimationFrame(refit));
    on(node, "toggle", ({ target }) => target.open && (refit(), target.scrollIntoView({ block: "nearest" })));

    // A link may put another notebook in front of this one, and another tab may replace its cells.
    const leave = () => this.#leave();
    const hiding = new MutationObserver(() => this.#panel.isVisible || leave());
    hiding.observe(this.#panel.node, { attributes: true });
    const reasons = [model.cells.changed, this.#panel.disposed];
    for (const reason of reasons) reason.connect(leave);
    signal.addEventListener("abort", () => (watcher.disconnect(), hiding.disconnect(), reasons.forEach((reason) => reason.disconnect(leave))));
  }

  #onKey(event) {
    const { key, target, shiftKey } = event;
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (target.closest(".jp-Dialog")) return;
    const action = target.matches(TYPING) ? this.#typingAction(event) : hasModifier ? null : this.#clickerAction(key, target, shiftKey);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  #typingAction({ key, target, shiftKey, ctrlKey, metaKey, altKey }) {
    const stopTyping = () => this.#controls.heading.focus();
    if (key === "Escape") return stopTyping;
    const cell = this.#notebook.widgets.find(({ editor }) => editor?.host.contains(target));
    if (!cell) return null;
    if (key === "Enter" && (shiftKey || ctrlKey || metaKey || altKey)) return () => (stopTyping(), this.#run(cell));
    // From its first or last line, Jupyter would go on to edit the next cell.
    const edge = { ArrowUp: 0, ArrowDown: cell.editor.lineCount - 1 }[key];
    return !shiftKey && edge === cell.editor.getCursorPosition().line ? () => {} : null;
  }

  #clickerAction(key, target, shiftKey) {
    const { blank } = this.#controls;
    const blanks = ["b", "B", "."].includes(key);
    if (!blank.hidden) return (blanks || key in MOVES || key === "Escape") && (() => (blank.hidden = true));
    if (blanks) return () => (blank.hidden = false);
    const isForControl = key === "Tab" || (/^(Arrow|Home|End)/.test(key) && target.matches(HAS_ARROWS));
    this.#usesKeyboard ||= isForControl;
    if (isForControl || (key === " " && this.#usesKeyboard && target.matches("button, summary, input, select, .lo-square"))) return null;
    if (key in MOVES) return () => this.#move(key === " " && shiftKey ? -1 : MOVES[key]);
    if (key === "Home" || key === "End") return () => this.#show(key === "Home" ? 0 : this.#steps.length - 1);
    if (key === "Escape") return () => this.#leave();
    return key.toLowerCase() === "c" && (() => this.#toggleCode());
  }

  // What is left of a tall step comes before the next one.
  #move(way) {
    const { outerNode: view } = this.#notebook;
    const left = way > 0 ? view.scrollHeight - view.clientHeight - view.scrollTop : view.scrollTop;
    if (left > 8) view.scrollTop += way * 0.8 * view.clientHeight;
    else if (this.#steps[this.#place + way]) this.#show(this.#place + way);
  }

  #unmark() {
    for (const node of this.#notebook.node.querySelectorAll(".lo-in-step")) node.classList.remove(...MARKS);
  }

  #show(place) {
    const { heading, progress, count, back, next } = this.#controls;
    const step = this.#steps[(this.#place = place)];
    heading.replaceChildren(...(step.heading?.cloneNode(true).childNodes ?? []));
    heading.focus();
    progress.value = place + 1;
    count.textContent = `${place + 1} of ${this.#steps.length}`;
    back.ariaDisabled = place === 0;
    next.ariaDisabled = place === this.#steps.length - 1;
    for (const { cell } of step.own) cell.renderer?.node.querySelectorAll("details[open]").forEach((fold) => (fold.open = false));
    this.#usesKeyboard = false;
    this.#draw(false);
    this.#bringToLife(place);
  }

  #toggleCode() {
    this.#draw(!this.#notebook.hasClass("lo-with-code"));
  }

  #draw(withCode) {
    const { own, kept, code } = this.#steps[this.#place];
    const pieces = [...kept, ...own, ...(withCode ? code : [])];
    const hasCode = code.length > 0 || pieces.some(isPicture);
    this.#unmark();
    for (const piece of pieces) {
      for (const node of [piece.node, piece.cell.node]) node.classList.add("lo-in-step");
      if (piece.kind === "work" || piece.cell.model.type === "raw") piece.node.classList.add("lo-step-work");
      if (piece.kind === "work" && piece.cell.model.executionCount === null) piece.node.classList.add("lo-step-untried");
      if (isPicture(piece)) piece.node.classList.add("lo-step-picture");
    }
    this.#notebook.toggleClass("lo-with-code", withCode && hasCode);
    Object.assign(this.#controls.code, { ariaPressed: withCode && hasCode, ariaDisabled: !hasCode });
    this.#notebook.viewportNode.style.setProperty("--rows", new Set(pieces.map(({ cell }) => cell)).size);
    this.#isSettled = false;
    fit(this.#notebook);
    this.#notebook.outerNode.scrollTop = 0;
  }

  // The next step's widget is made ready too, but no outcome before its time.
  #bringToLife(place) {
    const { own, kept } = this.#steps[place];
    const coming = this.#steps[place + 1]?.own.filter(({ kind }) => kind === "picture") ?? [];
    for (const { cell } of [...kept, ...own, ...coming].filter(isPicture)) if (needsRunning(cell)) this.#run(cell);
  }

  // Through the lesson's runner, which first runs whatever the cell needs.
  async #run(cell) {
    const session = this.#panel.sessionContext;
    if (!isCode(cell)) return;
    cell.removeClass("lo-step-untried");
    cell.model.executionState = "running";
    this.#tellOfPython();
    await session.ready;
    if (session.session?.kernel) await cell.constructor.execute(cell, session).catch(() => {});
    else cell.model.executionState = "idle"; // with no Python, to run it would only wipe its picture
    this.#tellOfPython();
  }

  #tellOfPython() {
    const isBusy = this.#notebook.widgets.some(({ model }) => model?.executionState === "running");
    this.#controls.status.textContent = isBusy ? "Python is working…" : "";
  }

  #leave() {
    const { heading, bar, blank } = this.#controls;
    const notebook = this.#notebook;
    for (const node of [heading, bar, blank]) node.remove();
    document.body.classList.remove("lo-presenting");
    this.#ending.abort();
    if (notebook.isDisposed) return;
    this.#unmark();
    notebook.node.classList.remove("lo-stage", "lo-with-code");
    notebook.viewportNode.classList.remove("lo-step-beside");
    const [{ cell, node }] = this.#steps[this.#place].own;
    if (cell.isDisposed || !this.#panel.isVisible) return;
    const awaited = awaitedBy(notebook, cell);
    notebook.mode = "command";
    notebook.activeCellIndex = notebook.widgets.indexOf(awaited ?? cell);
    notebook.activate();
    holdAtTop(notebook, notebook.activeCell, awaited?.node ?? node);
  }
}

// The window leaves full screen, and the cells above grow as they are drawn again.
async function holdAtTop(notebook, cell, node) {
  const watcher = new ResizeObserver(() => node.scrollIntoView({ block: "start" }));
  for (const kind of ["wheel", "pointerdown", "keydown"]) addEventListener(kind, () => watcher.disconnect(), { capture: true, once: true });
  await notebook.scrollToCell(cell, "start").catch(() => {});
  for (const each of [notebook.viewportNode, notebook.outerNode]) watcher.observe(each);
}
