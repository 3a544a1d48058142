// What Python is doing, how to stop it, and how a learner gets from one place to the next.

import { intercept } from "../common/commands.js";
import { select } from "../lesson/landing.js";
import { IS_ONE_NOTEBOOK } from "./starting.js";

const STALLED = 90_000; // milliseconds
const LINKS = ["application:handle-local-link"];

// Returns a function that stops the cell that is running.
export function followKernel(panel, bar) {
  const session = panel.sessionContext;
  let timer;
  let started = false;

  function update(status) {
    clearTimeout(timer);
    started = status === "idle" || (status === "busy" && started);
    if (!started) {
      bar.say("Starting Python. You can read on meanwhile.", { isWaiting: true });
      timer = setTimeout(() => bar.notify("start", "Python is slow to start. If nothing happens, check your connection and reload: your work is kept."), STALLED);
    } else if (status === "busy") {
      bar.sayWorking();
    } else {
      bar.say("Your work is saved in this browser only.", { aside: " Download a copy now and then." });
      bar.clear("start");
    }
  }

  // Python cannot be interrupted in a browser without special headers, but it can be replaced.
  async function stop(cell) {
    if (!started || session.session?.kernel?.status !== "busy") return;
    await session.restartKernel();
    if (cell && !cell.isDisposed) select(panel.content, cell);
    bar.notify("run", "Stopped. What you typed is kept. Mend this cell, and run it again.");
  }

  session.statusChanged.connect((_, status) => update(status));
  update("starting");
  return stop;
}

// Another lesson takes this one's place. In a new tab, it would add a second Python.
export function followLinks({ commands }, context, save, goTo) {
  if (!IS_ONE_NOTEBOOK) return;
  // Not by the link's address, which for a lesson that has been saved is a blob: with no name in it.
  intercept(commands, LINKS, (asUsual, link) => (link.path?.endsWith(".ipynb") && !window.event?.ctrlKey && !window.event?.metaKey ? open(link) : asUsual()));

  async function open({ path, id = "" }) {
    if (path === context.path) await goTo(id);
    else if (await save()) location.href = `${location.pathname}?path=${encodeURIComponent(path)}${id}`;
  }
}
