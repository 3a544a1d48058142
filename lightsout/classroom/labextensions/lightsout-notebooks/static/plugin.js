// Where Jupyter has a server, which does the zipping and knows the installed lessons.

import { NEWER, hideAnswers, switchVersion } from "./arrivals.js";
import { backups } from "./backups.js";
import { Refusal, fromBase64, toBase64 } from "./files.js";

const NARROW = 800; // pixels

export async function activate(app, library) {
  const { ServerConnection } = await library("@jupyterlab/services");
  const { ToolbarButton, Notification, showDialog, Dialog } = await library("@jupyterlab/apputils");
  const settings = app.serviceManager.serverSettings;

  async function post(action, body) {
    const reply = await ServerConnection.makeRequest(`${settings.baseUrl}lightsout/${action}`, { method: "POST", body }, settings);
    if (reply.status === 400) throw new Refusal((await reply.json()).message);
    if (!reply.ok) throw new Error(`the server answered ${reply.status}`);
    return reply;
  }

  const convert = (files, how) => Object.fromEntries(Object.entries(files).map(([name, content]) => [name, how(content)]));
  const work = backups(app, { showDialog, Dialog }, {
    zip: async (files) => (await post("zip", JSON.stringify(convert(files, toBase64)))).blob(),
    unzip: async (bytes) => convert(await (await post("unzip", bytes)).json(), fromBase64),
  });

  async function greet(context) {
    const ask = async () => (await post("arrival", JSON.stringify({ path: context.path, notebook: context.model.toJSON() }))).json();
    const { isSource, isUntouched, newer } = await ask().catch(() => ({}));
    if (!isSource) hideAnswers(context.model);
    if (!newer) return;
    async function callback() {
      const kept = await switchVersion(app.serviceManager.contents, context, newer, (await ask()).isUntouched);
      if (kept) Notification.info(`Your answers are in ${kept}.`, { autoClose: false });
    }
    const words = isUntouched ? "This lesson has a newer version, and you have not changed yours." : NEWER;
    const notice = Notification.info(`${context.path}: ${words}`, { autoClose: false, actions: [{ label: "Switch to the new version", callback }] });
    context.disposed.connect(() => Notification.dismiss(notice));
  }

  // On a phone, the file list would leave the lesson no room.
  app.restored.then(() => innerWidth < NARROW && app.shell.collapseLeft?.());

  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel) {
      panel.context.ready.then(() => greet(panel.context));
      const folder = () => panel.context.path.replace(/[^/]*$/, "");
      for (const { label, tooltip, action } of [...work].reverse()) {
        panel.toolbar.insertItem(10, label, new ToolbarButton({ label, tooltip, onClick: () => action(folder()) }));
      }
    },
  });
}
