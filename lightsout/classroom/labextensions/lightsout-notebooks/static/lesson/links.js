// Jupyter looks after the links in a cell's output, but not those in a widget, such as a marked exam's.

export function followWidgetLinks({ content: notebook, context }) {
  function connect({ target }) {
    const link = target.closest?.(".lo-exam a");
    if (!link) return;
    const [file, fragment] = link.getAttribute("href").split(/(?=#)/);
    const folder = context.path.replace(/[^/]*$/, "");
    notebook.rendermime.linkHandler?.handleLink(link, folder + decodeURIComponent(file), fragment);
  }
  notebook.node.addEventListener("click", connect, true);
}
