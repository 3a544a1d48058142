// What Python is doing, how to stop it, and how a learner gets from one place to the next.

const LONG_WAIT = 1000; // milliseconds
const STALLED = 90_000;

// Until the learner moves. The cells above grow as they are drawn or run, and push this one away.
function holdInView({ activeCell, viewportNode }) {
  const watcher = new ResizeObserver(() => activeCell.node.scrollIntoView({ block: "center" }));
  watcher.observe(viewportNode);
  for (const kind of ["wheel", "pointerdown", "keydown"]) addEventListener(kind, () => watcher.disconnect(), { capture: true, once: true });
}

const runAbove = (app, panel) => ({
  "Run the cells above"() {
    holdInView(panel.content);
    app.commands.execute("notebook:run-all-above");
  },
});

// Python takes as long to start as the page does to draw, so they do it side by side.
// The notebook finds this session by its path.
export async function startEarly(app) {
  const path = new URLSearchParams(location.search).get("path");
  if (!location.pathname.match(/\/notebooks\/(index\.html)?$/) || !path) return;
  await navigator.serviceWorker?.ready; // without which Python cannot see the learner's files
  await app.activatePlugin("@jupyterlite/pyodide-kernel-extension:kernel");
  const options = { path, name: path, type: "notebook", kernel: { name: "python" } };
  (await app.serviceManager.sessions.startNew(options, { kernelConnectionOptions: { handleComms: false } })).dispose();
}

export function followKernel(app, panel, bar) {
  const session = panel.sessionContext;
  let timer;
  let started = false;

  function update(status) {
    clearTimeout(timer);
    started = status === "idle" || (status === "busy" && started);
    if (!started) {
      bar.say("Starting Python. You can read on meanwhile.");
      timer = setTimeout(() => bar.notify("start", "Python is slow to start. If nothing happens, check your connection and reload: your work is kept."), STALLED);
    } else if (status === "busy") {
      timer = setTimeout(() => bar.say("Python is working. To stop it, press ■ in the toolbar."), LONG_WAIT);
    } else {
      bar.say();
      bar.clear("start");
    }
  }

  // Python cannot be interrupted in a browser without special headers, but it can be replaced.
  async function stop(kernel) {
    if (!started || kernel.status !== "busy") return;
    const running = panel.content.widgets.findIndex((cell) => cell.model.executionState === "running");
    await session.restartKernel();
    if (running >= 0) panel.content.activeCellIndex = running;
    bar.notify("run", "Stopped. What you typed is kept, but Python has started afresh. Run the cells above, then mend this one.", runAbove(app, panel));
  }

  session.kernelChanged.connect((_, { newValue: kernel }) => {
    if (kernel) kernel.interrupt = () => stop(kernel);
  });
  session.statusChanged.connect((_, status) => update(status));
  update("starting");
}

export function followLinks(app, panel, bar, save) {
  // A reading page links to the exercise that it was showing.
  const wanted = panel.content.widgets.findIndex((cell) => location.hash === `#cell-id=${cell.model.id}`);
  if (wanted > 1) {
    panel.content.activeCellIndex = wanted;
    holdInView(panel.content);
    bar.notify("run", "This part of the lesson needs the cells above it to have run.", runAbove(app, panel));
  }

  // The next lesson takes this one's place. In a new tab, it would add a second Python.
  async function open(event) {
    const address = event.target.closest(".jp-MarkdownCell a, .lo-map a")?.getAttribute("href") ?? "";
    const name = address.match(/([\w-]+\.ipynb)(\?|$)/)?.[1];
    if (!name || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (await save()) location.href = `${location.pathname}?path=${name}`;
  }
  panel.content.node.addEventListener("click", open, true);
}
