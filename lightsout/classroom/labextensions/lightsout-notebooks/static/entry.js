// The two calls by which JupyterLab loads an extension, written out so that nothing needs a bundler.

{
  const plugin = new URL("plugin.js", document.currentScript.src).href;
  let shared;
  const library = async (name) => (await Object.values(shared[name])[0].get())();

  (window._JUPYTERLAB ??= {})["lightsout-notebooks"] = {
    init(scope) {
      shared = scope;
    },
    async get() {
      const { activate } = await import(plugin);
      return () => ({ id: "lightsout-notebooks:work", autoStart: true, activate: (app) => activate(app, library) });
    },
  };
}
