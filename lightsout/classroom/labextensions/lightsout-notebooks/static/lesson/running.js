// Running a lesson's cells: one at a time, each after Python has got ready for it.
// A cell keeps its picture until its turn comes, and an error does not cancel the cells behind it.

import { codeAbove, hasTag, isCode, sourceOf } from "./cells.js";
import { limitOutput } from "./floods.js";
import { select } from "./landing.js";
import { LiveWidgets } from "./widgets.js";

// kernel_startup.py knows these two, and readiness.py the third.
const ASIDE = "# aside\n";
const GET_READY = '__import__("lightsout.course.readiness").course.readiness.get_ready';
const REPORT = "application/vnd.lightsout.readiness+json";
const ENDINGS = ["restarting", "autorestarting", "dead"];
const runners = new Set();

// JupyterLab allows one cell executor, which a hub may want for itself. This is the step below it.
export function takeOverRunning(CodeCell) {
  const { execute } = CodeCell;
  CodeCell.execute = (cell, session, metadata) => {
    const asUsual = () => execute(cell, session, metadata);
    return [...runners].find((runner) => runner.has(cell))?.run(cell, asUsual) ?? asUsual();
  };
}

export class Runner {
  #notebook;
  #session;
  #notices;
  #widgets;
  #queue = Promise.resolve();
  #round = 0; // what was queued in an earlier one is dropped
  #current = null;
  #stopped = new WeakMap(); // a cell's source when the learner stopped it
  beforeEachCell = () => {};
  afterEachCell = () => {};
  interrupt = (asUsual, stoppedCell) => asUsual();

  constructor(app, panel, notices) {
    [this.#notebook, this.#session, this.#notices] = [panel.content, panel.sessionContext, notices];
    this.#widgets = new LiveWidgets(app, panel);
    const session = this.#session;
    runners.add(this);
    panel.disposed.connect(() => runners.delete(this));
    this.#hearInterrupts(session.session?.kernel);

    // One restart is announced several times, and a cell that is run in between must not be dropped.
    let isInRestart = false;
    const lose = () => {
      if (!isInRestart) this.#losePython();
      isInRestart ||= session.isRestarting;
    };
    session.statusChanged.connect((_, status) => ENDINGS.includes(status) && lose());
    // All that this tab hears when another one restarts their kernel.
    session.iopubMessage.connect((_, { header }) => header.msg_type === "shutdown_reply" && lose());
    session.kernelChanged.connect((_, { oldValue, newValue }) => {
      isInRestart = false;
      if (oldValue === newValue) return;
      if (oldValue) this.#losePython();
      this.#hearInterrupts(newValue);
    });
  }

  has(cell) {
    return this.#notebook.widgets.includes(cell);
  }

  markAllUnrun() {
    for (const cell of this.#notebook.widgets.filter(isCode)) {
      cell.model.executionCount = null;
      cell.model.executionState = "idle";
    }
  }

  run(cell, asUsual) {
    if (this.#widgets.holdsWork(cell)) return Promise.resolve();
    cell.model.executionState = "running";
    const round = this.#round;
    const goOn = () => {
      if (round !== this.#round || cell.isDisposed) throw new Error("Canceled"); // the word that JupyterLab looks for
    };
    const turn = this.#inTurn(async () => {
      goOn();
      const sources = await this.#getReady(cell);
      await this.beforeEachCell(cell);
      goOn();
      this.#current = cell;
      this.#widgets.forget(cell);
      this.#stopped.delete(cell.model);
      const running = asUsual();
      limitOutput(cell, this.#notices);
      const reply = await running;
      this.#explain(reply?.content, sources);
      return reply;
    });
    turn.catch(() => cell.isDisposed || (cell.model.executionState = "idle")).then(() => this.afterEachCell());
    return turn;
  }

  // What Python displays for code that is no cell's.
  ask(code) {
    const bundles = [];
    return this.#inTurn(() => this.#aside(code, (bundle) => bundles.push(bundle))).then(() => bundles);
  }

  #inTurn(job) {
    const turn = this.#queue.then(() => this.#awaitPython()).then(job);
    this.#queue = turn.catch(() => {}).then(() => (this.#current = null));
    return turn;
  }

  // What is sent to a kernel as it restarts is never answered.
  async #awaitPython() {
    await this.#session.ready;
    while (this.#session.isRestarting) await new Promise((resolve) => setTimeout(resolve, 100));
  }

  // Nor does the next cell wait for the one in hand, whose answer may never come.
  #dropQueue() {
    this.#round++;
    this.#queue = Promise.resolve();
  }

  async #aside(code, onDisplay) {
    const request = { code: ASIDE + code, silent: true, store_history: false, stop_on_error: false, allow_stdin: false };
    const future = this.#session.session?.kernel?.requestExecute(request);
    if (!future) return;
    future.onIOPub = ({ header, content }) => header.msg_type === "display_data" && onDisplay(content.data);
    await future.done;
  }

  // Returns, for each name that could not be made, the cell that should have made it.
  async #getReady(cell) {
    const [above, sources] = [codeAbove(this.#notebook, cell), new Map()];
    if (!above.some((each) => sourceOf(each).includes("lightsout"))) return sources;
    const cells = [...above, cell].map((each) => [sourceOf(each), hasTag(each, "exercise"), this.#stopped.get(each.model) === sourceOf(each)]);
    await this.#aside(`${GET_READY}(${JSON.stringify(JSON.stringify(cells))})`, ({ [REPORT]: report }) => {
      if (report) this.#current = above[report.place];
      for (const name of report?.missing ?? []) sources.set(name, this.#current);
    });
    return sources;
  }

  #explain(error, sources) {
    this.#notices.clear("run");
    const name = error?.evalue?.match(/^name '(\w+)' is not defined/)?.[1];
    if (!sources.has(name)) return;
    const words = `This cell needs ${name}, from a cell above that does not finish. Mend that one, and run it.`;
    this.#notices.notify("run", words, { "Go to it": () => select(this.#notebook, sources.get(name)) });
  }

  #hearInterrupts(kernel) {
    if (!kernel) return;
    const asUsual = kernel.interrupt.bind(kernel);
    kernel.interrupt = () => {
      const cell = this.#current;
      if (cell && !cell.isDisposed) this.#stopped.set(cell.model, sourceOf(cell));
      this.#dropQueue();
      this.#notices.clear("flood");
      return this.interrupt(asUsual, cell);
    };
  }

  #losePython() {
    this.#dropQueue();
    if (this.#notebook.isDisposed) return;
    this.markAllUnrun();
    this.#widgets.outlive();
  }
}
