// The entry point where Jupyter has a server. A notebook that is not the course's is left alone.

import { backups, downloads } from "../common/backups.js";
import { NEWER, SWITCH, isUntouched, switchVersion } from "../common/versions.js";
import { attend } from "../lesson/attending.js";
import { addNote } from "../lesson/cells.js";
import { addNotices } from "../lesson/notices.js";
import { takeOverRunning } from "../lesson/running.js";

const NARROW = 800; // pixels
const UNCHANGED = "This lesson has a newer version, and you have not changed yours.";

// A lesson that came by git still has the outputs that a learner's copy leaves out.
function clearOutputs(model, tags) {
  const isTagged = (cell) => cell.getMetadata("tags")?.some((tag) => tags.includes(tag));
  const cells = [...model.cells].filter((cell) => cell.type === "code" && isTagged(cell));
  if (model.getMetadata("lightsout") || !cells.length) return;
  for (const cell of cells) cell.clearExecution();
  model.setMetadata("lightsout", { format: 1 }); // from now on, the outputs are the learner's own
  model.dirty = false;
}

// At the last moment, since JupyterLab resets the preference whenever it reads its settings.
function endKernelOnClose(session) {
  session.disposed.connect(() => (session.kernelPreference = { ...session.kernelPreference, shutdownOnDispose: true }));
}

export async function activate(app, library) {
  const { ServerConnection } = await library("@jupyterlab/services");
  const { ToolbarButton, Notification, showDialog, Dialog } = await library("@jupyterlab/apputils");
  const { Widget } = await library("@lumino/widgets");
  takeOverRunning((await library("@jupyterlab/cells")).CodeCell);
  const { contents, serverSettings } = app.serviceManager;
  const actions = backups(app, { showDialog, Dialog });

  // arrivals.py answers.
  async function askAbout(path) {
    const address = `${serverSettings.baseUrl}lightsout/arrival?${new URLSearchParams({ path })}`;
    const reply = await ServerConnection.makeRequest(address, {}, serverSettings);
    return reply.ok ? reply.json() : {};
  }

  function addButtons({ context, toolbar }) {
    const folder = () => context.path.replace(/[^/]*$/, "");
    for (const { label, tooltip, action } of actions) {
      const button = new ToolbarButton({ label, tooltip, onClick: () => action(folder()) });
      if (!toolbar.insertBefore("spacer", label, button)) toolbar.addItem(label, button);
    }
  }

  function offerNewerVersion(context, newer) {
    async function callback() {
      const kept = await switchVersion(contents, context, newer);
      if (kept) Notification.info(`Your answers are in ${kept}.`, { autoClose: false });
    }
    const words = isUntouched(context.model.toJSON()) ? UNCHANGED : NEWER;
    const notice = Notification.info(`${context.path}: ${words}`, { autoClose: false, actions: [{ label: SWITCH, callback }] });
    context.disposed.connect(() => Notification.dismiss(notice));
  }

  async function greet(panel) {
    // Asked while the notebook loads, so that a prediction's answer is gone before it can be read.
    const arriving = Promise.all([askAbout(panel.context.path), panel.context.ready]);
    // A link calls this just after it has opened the notebook.
    let [fragment, lesson] = ["", null];
    const asUsual = panel.setFragment.bind(panel);
    panel.setFragment = (given) => (/^#exercise=/.test((fragment = given)) ? lesson?.goTo(given) : asUsual(given));

    const [arrival] = await arriving;
    if (!arrival.isOfTheCourse || panel.isDisposed) return;
    if (arrival.isForLearners) {
      clearOutputs(panel.context.model, arrival.tagsToClear);
      const notices = addNotices(panel, Widget);
      lesson = attend(app, panel, notices);
      // A narrow toolbar would fold it away.
      for (const { label, action } of downloads(panel.context)) addNote(notices.strip, "lo-bar-row", "", { [label]: action });
    }
    endKernelOnClose(panel.sessionContext);
    addButtons(panel);
    if (arrival.newer) offerNewerVersion(panel.context, arrival.newer);
    // On a phone, the file list would leave the lesson no room.
    await app.restored;
    if (innerWidth < NARROW) app.shell.collapseLeft?.();
    if (panel.isVisible) await lesson?.arriveAt(fragment);
  }

  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel) {
      greet(panel);
    },
  });
}
