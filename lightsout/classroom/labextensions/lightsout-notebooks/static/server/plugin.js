// The entry point where Jupyter has a server. A notebook that is not the course's is left alone.

import { backups, downloads } from "../common/backups.js";
import { intercept } from "../common/commands.js";
import { NEWER, SWITCH, isUntouched, switchVersion } from "../common/versions.js";
import { attend } from "../lesson/attending.js";
import { TABLET, addHeader } from "../lesson/header.js";
import { takeOverRunning } from "../lesson/running.js";
import { ADAPTIVE, CHANGE_THEME, setTheme, takeOverThemes, themeSwitch } from "../lesson/themes.js";

const PHONE = "(max-width: 800px)";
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

// The settings in dedicated/ follow the system, which must give way to a theme that the learner chooses.
async function keepChosenTheme(app, library) {
  const settings = await takeOverThemes(app, library);
  intercept(app.commands, [CHANGE_THEME], (_, { theme }) => setTheme(settings, theme));
  if (settings.user.theme && !(ADAPTIVE in settings.user)) await setTheme(settings, settings.user.theme);
}

export async function activate(app, library) {
  const { ServerConnection } = await library("@jupyterlab/services");
  const { ToolbarButton, Notification, showDialog, Dialog } = await library("@jupyterlab/apputils");
  const { Widget } = await library("@lumino/widgets");
  takeOverRunning((await library("@jupyterlab/cells")).CodeCell);
  const { contents, serverSettings } = app.serviceManager;
  const actions = backups(app, { showDialog, Dialog });
  const isDedicated = (await library("@jupyterlab/coreutils")).PageConfig.getOption("lightsoutDedicated") === "true";
  if (isDedicated) keepChosenTheme(app, library);
  let isFirst = true;

  // arrivals.py answers.
  async function askAbout(path) {
    const address = `${serverSettings.baseUrl}lightsout/arrival?${new URLSearchParams({ path })}`;
    const reply = await ServerConnection.makeRequest(address, {}, serverSettings);
    return reply.ok ? reply.json() : {};
  }

  const backupsFor = (context) => actions.map((each) => ({ ...each, action: () => each.action(context.path.replace(/[^/]*$/, "")) }));

  // Those who write the lessons keep Jupyter's toolbar, and get no header.
  function addButtons({ context, toolbar }) {
    for (const { label, tooltip, action } of backupsFor(context)) {
      const button = new ToolbarButton({ label, tooltip, onClick: action });
      if (!toolbar.insertBefore("spacer", label, button)) toolbar.addItem(label, button);
    }
  }

  function addBar(panel, name) {
    const { context, sessionContext } = panel;
    const download = { label: "Download this notebook", action: () => context.download() };
    const choices = () => [[...backupsFor(context), download], ...(isDedicated ? [[themeSwitch(app)]] : [])];
    const bar = addHeader(app, panel, Widget, { course: { name }, choices });
    bar.strip.classList.add("lo-terse");
    bar.offer([{ label: "Save", tooltip: "Jupyter also saves every few minutes", action: () => context.save() }, ...downloads(context)]);
    const follow = () => (sessionContext.session?.kernel?.status === "busy" ? bar.sayWorking() : bar.say());
    sessionContext.statusChanged.connect(follow);
    follow();
    return bar;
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
      lesson = attend(app, panel, addBar(panel, arrival.course));
    } else {
      addButtons(panel);
    }
    endKernelOnClose(panel.sessionContext);
    if (arrival.newer) offerNewerVersion(panel.context, arrival.newer);
    // On a phone, the file list would leave the lesson no room. On a tablet, it only starts closed.
    await app.restored;
    if (matchMedia(isFirst ? TABLET : PHONE).matches) app.shell.collapseLeft?.();
    isFirst = false;
    if (panel.isVisible) await lesson?.arriveAt(fragment);
  }

  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel) {
      greet(panel);
    },
  });
}
