// The entry point in the browser edition, where the extension also keeps the work and stops a loop.

import { backups, downloads } from "../common/backups.js";
import { intercept } from "../common/commands.js";
import { attend } from "../lesson/attending.js";
import { takeOverRunning } from "../lesson/running.js";
import { addBar } from "./bar.js";
import { actAsServer, keepWork, offerNewerVersion } from "./keeping.js";
import { followKernel, followLinks, startPython } from "./running.js";

export async function activate(app, library) {
  const { Widget } = await library("@lumino/widgets");
  const actions = backups(app, await library("@jupyterlab/apputils"));
  takeOverRunning((await library("@jupyterlab/cells")).CodeCell);
  startPython(app, library);
  actAsServer(app.serviceManager.contents);
  // JupyterLite's own would save first, and give up if the storage is full.
  intercept(app.commands, ["docmanager:download"], (asUsual) => (app.shell.currentWidget?.context?.model.cells ? app.shell.currentWidget.context.download() : asUsual()));
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel) {
      const bar = addBar(panel, Widget, app.serviceManager.serverSettings.baseUrl);
      bar.offer(actions);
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
