// The two calls by which JupyterLab loads an extension, written out so that nothing needs a bundler.

{
  const entryPoints = {
    server: new URL("server/plugin.js", document.currentScript.src),
    edition: new URL("edition/plugin.js", document.currentScript.src),
  };
  let shared;
  const library = async (name) => (await Object.values(shared[name])[0].get())();

  (window._JUPYTERLAB ??= {})["lightsout-notebooks"] = {
    init(scope) {
      shared = scope;
    },
    async get() {
      const { PageConfig } = await library("@jupyterlab/coreutils");
      // Only the browser edition's settings have this option.
      const entryPoint = PageConfig.getOption("lightsoutEntryPoint") || "server";
      const { activate } = await import(entryPoints[entryPoint]);
      return () => ({ id: "lightsout-notebooks:work", autoStart: true, activate: (app) => activate(app, library) });
    },
  };
}
