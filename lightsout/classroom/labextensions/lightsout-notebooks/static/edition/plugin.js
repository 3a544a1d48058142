// The entry point in the browser edition, where the extension also keeps the work and stops a loop.

import { backups, downloads } from "../common/backups.js";
import { intercept } from "../common/commands.js";
import { attend } from "../lesson/attending.js";
import { addHeader } from "../lesson/header.js";
import { takeOverRunning } from "../lesson/running.js";
import { themeSwitch } from "../lesson/themes.js";
import { actAsServer, keepWork, offerNewerVersion } from "./keeping.js";
import { dressPage, giveWayTo, nameTab } from "./page.js";
import { followKernel, followLinks } from "./running.js";
import { readSettingsOnce, startPython, typesetOnlyMaths } from "./starting.js";

export async function activate(app, library) {
  const { Widget } = await library("@lumino/widgets");
  const { PageConfig } = await library("@jupyterlab/coreutils");
  const actions = backups(app, await library("@jupyterlab/apputils"));
  takeOverRunning((await library("@jupyterlab/cells")).CodeCell);
  startPython(app, library);
  readSettingsOnce(app);
  typesetOnlyMaths(app, library);
  actAsServer(app.serviceManager.contents);
  // JupyterLite's own would save first, and give up if the storage is full.
  intercept(app.commands, ["docmanager:download"], (asUsual) => (app.shell.currentWidget?.context?.model.cells ? app.shell.currentWidget.context.download() : asUsual()));

  const { baseUrl } = app.serviceManager.serverSettings;
  const course = { name: PageConfig.getOption("appName"), home: `${baseUrl}../index.html` };
  dressPage(app, library, course);

  function addBar(panel) {
    const choices = () => [
      [
        ...actions.map((each) => ({ ...each, action: () => each.action("") })),
        { label: "Download this notebook", action: () => panel.context.download() },
      ],
      [{ label: "Lessons", href: `${course.home}#the-lessons` }, { label: "My files", href: `${baseUrl}tree/index.html` }, themeSwitch(app)],
    ];
    if (document.body.dataset.notebook !== "notebooks") return addHeader(app, panel, Widget, { course, choices });
    giveWayTo(panel, app.shell);
    const onTitle = (title) => nameTab(`${title} - ${course.name}`);
    return addHeader(app, panel, Widget, { course, choices, tools: [app.shell.menu], onTitle });
  }

  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel) {
      const bar = addBar(panel);
      const stop = followKernel(panel, bar);
      panel.context.ready.then(async () => {
        const { runner, arriveAt, goTo } = attend(app, panel, bar);
        runner.interrupt = (_, cell) => stop(cell);
        bar.offer(downloads(panel.context));
        followLinks(app, panel.context, keepWork(panel.context, bar), goTo);
        await offerNewerVersion(app, panel.context, bar);
        await app.restored;
        await arriveAt(location.hash);
        history.replaceState(history.state, "", location.href.split("#")[0]); // a reload goes by the record
      });
    },
  });
}
