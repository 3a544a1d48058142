// Where Jupyter has a server: two buttons on each notebook's toolbar. The server does the zipping.

import { backups } from "./backups.js";
import { Refusal, fromBase64, toBase64 } from "./files.js";

export async function activate(app, library) {
  const { ServerConnection } = await library("@jupyterlab/services");
  const { ToolbarButton, showDialog, Dialog } = await library("@jupyterlab/apputils");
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

  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel) {
      const folder = () => panel.context.path.replace(/[^/]*$/, "");
      for (const { label, tooltip, action } of [...work].reverse()) {
        panel.toolbar.insertItem(10, label, new ToolbarButton({ label, tooltip, onClick: () => action(folder()) }));
      }
    },
  });
}
