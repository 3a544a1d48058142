// The browser edition's version of the extension: it also keeps the work, and stops a loop.

import { LIMIT, MOST_BYTES, MOST_FILES, backups } from "./backups.js";
import { addBar } from "./bar.js";
import { Refusal } from "./files.js";
import { keepWork, offerNewerVersion, saveAsFiles } from "./keeping.js";
import { followKernel, followLinks, startEarly } from "./running.js";

async function zip(files) {
  const { zipSync } = await import("./fflate.js");
  return new Blob([zipSync(files)], { type: "application/zip" });
}

async function unzip(bytes) {
  const { unzipSync } = await import("./fflate.js");
  let [count, size] = [0, 0];
  function filter(file) {
    if (++count > MOST_FILES || (size += file.originalSize) > MOST_BYTES) {
      throw new Refusal(`This zip holds over ${LIMIT}: choose one made by Download my work.`);
    }
    return true;
  }
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("This zip is cut off, damaged or locked: download it again, or try an earlier one.");
  }
}

export async function activate(app, library) {
  const { Widget } = await library("@lumino/widgets");
  const actions = backups(app, await library("@jupyterlab/apputils"), { zip, unzip });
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
