// The widgets in a lesson's outputs: running a cell does not wipe one, and a dead one says so.

import { addNote, codeAbove, isCode, showsWidget, sourceOf } from "./cells.js";
import { runCell } from "./landing.js";

const GONE = "Python has restarted or stopped, so this no longer works.";
const OUT_OF_REACH = "Python cannot be reached, so this would record nothing. If that lasts, press More, then Download my work.";
const BLIP = 2000; // milliseconds; a connection that drops is often back at once

export class LiveWidgets {
  #app;
  #panel;
  #madeFrom = new WeakMap(); // by cell, as are the others
  #used = new WeakSet();
  #dead = new WeakSet();
  #notes = new WeakMap();

  constructor(app, panel) {
    [this.#app, this.#panel] = [app, panel];
    const { node } = panel.content;
    const cellOf = ({ target }) => panel.content.widgets.find((cell) => cell.node.contains(target));
    for (const kind of ["pointerdown", "click", "keydown", "input"]) {
      node.addEventListener(kind, (event) => event.target.closest(".jp-OutputArea-output") && cellOf(event) && this.#used.add(cellOf(event)), true);
    }
    // Ctrl+Enter in the code means "again", where Shift+Enter and ▶ mean "onward".
    const isAgain = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.target.closest(".jp-InputArea");
    node.addEventListener("keydown", (event) => isAgain(event) && this.#used.delete(cellOf(event)), true);

    let timer;
    panel.sessionContext.connectionStatusChanged.connect((_, status) => {
      const tell = (words) => this.#live().forEach((cell) => this.#cover(cell, words));
      if (status === "connected") (clearTimeout(timer), (timer = null), tell(null));
      else timer ??= setTimeout(tell, BLIP, OUT_OF_REACH);
    });
  }

  // Whether the learner has used this cell's widget, and to run it again would only take that away.
  holdsWork(cell) {
    return this.#used.has(cell) && this.#live().includes(cell) && this.#madeFrom.get(cell) === this.#code(cell);
  }

  // The cell is about to run.
  forget(cell) {
    this.#madeFrom.set(cell, this.#code(cell));
    this.#used.delete(cell);
    this.#dead.delete(cell);
    this.#cover(cell, null);
  }

  // Their Python has gone.
  outlive() {
    for (const cell of this.#live()) {
      this.#dead.add(cell);
      this.#cover(cell, GONE, { "Run it again": () => runCell(this.#app, this.#panel, cell) });
      const uncover = () => (this.#cover(cell, null), cell.model?.outputs.changed.disconnect(uncover));
      cell.model.outputs.changed.connect(uncover);
    }
  }

  #live() {
    return this.#panel.content.widgets.filter((cell) => isCode(cell) && showsWidget(cell.model) && !this.#dead.has(cell));
  }

  // Its own, and that of the cells above which define a word in it.
  #code(cell) {
    const words = new Set(sourceOf(cell).match(/\w+/g));
    const defines = (each) => [...sourceOf(each).matchAll(/^(?:def +)?([\w, ]+?) *[=(]/gm)].some(([, names]) => names.split(/\W+/).some((name) => words.has(name)));
    return [...codeAbove(this.#panel.content, cell).filter(defines), cell].map(sourceOf).join("\0");
  }

  async #cover(cell, words, choices) {
    if (words || this.#notes.has(cell)) await cell.ready; // a cell that is out of sight is not yet drawn
    if (cell.isDisposed) return;
    const { node } = cell.outputArea;
    this.#notes.get(cell)?.remove();
    node.inert = Boolean(words);
    if (words) this.#notes.set(cell, Object.assign(addNote(node.parentNode, "lo-note-on-cell lo-gone", words, choices), { role: "status" }));
  }
}
