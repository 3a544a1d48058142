// The entry point in the browser edition, where the extension also keeps the work and stops a loop.

import { backups } from "../common/backups.js";
import { addBar } from "./bar.js";
import { keepWork, offerNewerVersion, saveAsFiles } from "./keeping.js";
import { followKernel, followLinks, startEarly } from "./running.js";

export async function activate(app, library) {
  const { Widget } = await library("@lumino/widgets");
  const actions = backups(app, await library("@jupyterlab/apputils"));
  startEarly(app);
  saveAsFiles(app.serviceManager.contents);
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel) {
      const bar = addBar(panel, Widget, app.serviceManager.serverSettings.baseUrl, actions);
      followKernel(app, panel, bar);
      panel.context.ready.then(async () => {
        const save = keepWork(panel.context, bar);
        followLinks(app, panel, bar, save);
        await offerNewerVersion(app, panel.context, bar, save);
      });
    },
  });
}
