// Bringing a learner to an exercise, ready to answer it.

import { read } from "../common/files.js";
import { RECORD, nextExercise, readRecord } from "../common/progress.js";
import { codeAbove, exerciseIn, hasTag, isAnswer, isCode, sourceOf } from "./cells.js";
import { awaitedBy } from "./predictions.js";

const ADVANCES = ["notebook:run-cell-and-select-next", "runmenu:run"];
const MOVES = ["wheel", "pointerdown", "keydown"];

// The notebooks that a learner has begun on. A slow landing must not take their place or their keys.
const inUse = new WeakSet();
function noteUse({ target }) {
  const notebook = target.closest?.(".jp-Notebook");
  if (notebook) inUse.add(notebook);
}
for (const kind of MOVES) addEventListener(kind, noteUse, { capture: true });

export function select(notebook, cell) {
  notebook.deselectAll();
  notebook.activeCellIndex = notebook.widgets.indexOf(cell);
  return notebook.scrollToItem(notebook.activeCellIndex, "center").catch(() => {});
}

export function runCell(app, panel, cell) {
  app.shell.activateById(panel.id);
  select(panel.content, cell);
  return app.commands.execute("notebook:run-cell");
}

// With the three dots selected, so that typing replaces them. Outside the editor, letters are commands.
async function startTyping(notebook, cell) {
  await cell.ready;
  if (notebook.activeCell !== cell) return;
  const { editor } = cell;
  const dots = sourceOf(cell).search(/(?<=(=|return) *)\.\.\.(?![./\w])/);
  if (dots >= 0) editor.setSelection({ start: editor.getPositionAt(dots), end: editor.getPositionAt(dots + 3) });
  else if (!hasTag(cell, "exercise") || cell.model.type === "raw") editor.setCursorPosition(editor.getPositionAt(sourceOf(cell).length));
  editor.focus();
}

function whenLearnerMoves(stop) {
  for (const kind of MOVES) addEventListener(kind, stop, { capture: true, once: true });
}

// The cells above grow as they are drawn, and push this one away. Prose is read from its top.
function holdInView(notebook, cell) {
  const block = cell.model.type === "markdown" ? "start" : "center";
  const watcher = new ResizeObserver(() => cell.node.scrollIntoView({ block }));
  watcher.observe(notebook.viewportNode);
  whenLearnerMoves(() => watcher.disconnect());
}

// Jupyter centres the next cell, which may take the top of a new board off the screen, and it may leave a verdict below it.
function showOutput(notebook, { outputArea: { node, model } }) {
  const watcher = new ResizeObserver(() => {
    const verdict = node.querySelector(".jp-RenderedHTML > .lo-verdict");
    const [output, screen] = [verdict ?? node, notebook.outerNode].map((each) => each.getBoundingClientRect());
    if (verdict) verdict.scrollIntoView({ block: output.height > 0.7 * screen.height ? "start" : "nearest" });
    else if (output.top < screen.top) node.scrollIntoView({ block: "start" });
  });
  function watch() {
    node.classList.add("lo-just-run");
    watcher.disconnect(); // so that it reports an output of the same size as the last
    watcher.observe(node);
  }
  model.changed.connect(watch);
  whenLearnerMoves(() => (watcher.disconnect(), model.changed.disconnect(watch), node.classList.remove("lo-just-run")));
}

// Returns two ways to go to "#exercise=…" or "#cell-id=…" or, with neither, to where they stopped:
// `arriveAt` for a notebook that has just opened, and `goTo` for a link into one that is open.
export function followLearner(app, panel) {
  const notebook = panel.content;
  app.commands.commandExecuted.connect((_, { id }) => {
    const cell = notebook.activeCell;
    if (app.shell.currentWidget !== panel || !cell) return;
    if (id === "notebook:run-cell" && isCode(cell) && isAnswer(cell)) showOutput(notebook, cell);
    if (!ADVANCES.includes(id)) return;
    const above = notebook.widgets[notebook.activeCellIndex - 1];
    if (above && isCode(above)) showOutput(notebook, above);
    if (!isAnswer(cell)) return;
    notebook.mode = "edit";
    startTyping(notebook, cell);
  }, panel);

  async function land(cell) {
    cell = awaitedBy(notebook, cell) ?? cell;
    await select(notebook, cell);
    if (inUse.has(notebook.node)) return;
    holdInView(notebook, cell);
    if (isAnswer(cell)) await startTyping(notebook, cell);
  }

  function landOnExercise(name) {
    const cell = notebook.widgets.find((each) => exerciseIn(each) === name);
    if (!cell) return;
    // A proof is named by the tick below it, and a game is played in the cell above its check.
    const proof = notebook.widgets.slice(0, notebook.widgets.indexOf(cell)).findLast(isAnswer);
    const game = codeAbove(notebook, cell).at(-1);
    if (!isAnswer(cell)) return land(proof?.model.type === "raw" ? proof : cell);
    if (!game || !sourceOf(game).includes(`keep="${name}"`)) return land(cell);
    holdInView(notebook, game);
    return runCell(app, panel, game);
  }

  async function whereTheyStopped() {
    const { contents } = app.serviceManager;
    // To ask for a record that is not there would put a warning in the server's log.
    const { content: files } = await contents.get(panel.context.path.replace(/\/?[^/]*$/, ""), { content: true });
    const record = files.find(({ name }) => name === RECORD);
    if (!record) return null;
    const next = nextExercise(readRecord(await read(contents, record.path)), [notebook.widgets.map(exerciseIn).filter(Boolean)]);
    return next?.isBegun ? next.name : null;
  }

  async function arriveAt(fragment) {
    const wanted = new URLSearchParams(fragment.replace("#", ""));
    const name = fragment ? wanted.get("exercise") : await whereTheyStopped().catch(() => null);
    if (inUse.has(notebook.node)) return;
    const cell = notebook.widgets.find(({ model }) => model.id === wanted.get("cell-id"));
    if (cell) await land(cell);
    else if (name) await landOnExercise(name);
  }

  function goTo(fragment) {
    inUse.delete(notebook.node); // the click on the link
    return arriveAt(fragment);
  }

  return { arriveAt, goTo };
}
