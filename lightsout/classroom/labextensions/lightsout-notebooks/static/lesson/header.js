// The head of a course's notebook: its name, Run, and the way on. Jupyter's own tools are under More.

import { add, sourceOf } from "./cells.js";
import { addMenu } from "./menu.js";
import { addNotices } from "./notices.js";

export const TABLET = "(max-width: 1200px), (pointer: coarse)"; // where a list of files starts closed
const LONG_WAIT = 1000; // milliseconds
const WORKING = "Python is working. If it is stuck, press Stop.";
const TITLE = /^# +(.+)/m;
const NEXT = /^\*\*Next:\*\* \[((?:\\.|[^\]])*)\]\(([^)]+\.ipynb)\)/m; // as in next_links.py
// Lines on a square of side 20.
const ICONS = {
  run: "M6 4v12l10-6z",
  stop: "M5 5h10v10H5z",
  present: "M3 4h14v9H3zM10 13v4M7 17h6",
  next: "M4 10h12M11 5l5 5-5 5",
  more: "M4 5h12M4 10h12M4 15h12",
};

function addButton(parent, kind, label, properties) {
  const button = add(parent, "button", { className: `lo-${kind}`, ...properties });
  button.innerHTML = `<svg viewBox="0 0 20 20" aria-hidden="true"><path d="${ICONS[kind]}"/></svg>`;
  add(button, "span", { textContent: label });
  return button;
}

// The course's mark and name, which lead to its `home` if it has one.
export function addBrand(parent, { name, home }) {
  const brand = add(parent, home ? "a" : "span", { className: "lo-brand", ...(home && { href: home }) });
  add(brand, "span", { className: "lo-mark" });
  add(brand, "span", { className: "lo-course", textContent: name });
}

const asText = (markdown) => new DOMParser().parseFromString(markdown.replace(/\\(\W)/g, "$1"), "text/html").body.textContent;

// What a notebook says that it is called, and the notebook that it leads to.
function readNames({ content, context }) {
  const prose = content.widgets.filter(({ model }) => model.type === "markdown").map(sourceOf);
  const [, title] = prose[0]?.match(TITLE) ?? [];
  const [, words, file] = prose.findLast((text) => NEXT.test(text))?.match(NEXT) ?? [];
  const [, folder, name] = context.path.match(/^(.*\/|)(.*?)(?:\.ipynb)?$/);
  return { title: title ? asText(title) : name, next: file && { title: asText(words), path: folder + file } };
}

// A phone's keyboard slides over the page, and would cover a button at its foot.
visualViewport.addEventListener("resize", raiseAboveKeyboard);
visualViewport.addEventListener("scroll", raiseAboveKeyboard);
function raiseAboveKeyboard() {
  const covered = Math.max(0, innerHeight - visualViewport.height - visualViewport.offsetTop);
  for (const keys of document.querySelectorAll(".lo-run-keys")) keys.style.marginBottom = `${covered}px`;
}

// `course` is for `addBrand`. `choices` are the groups under More that depend on where Jupyter runs.
// `tools` are the widgets, beside the notebook's own toolbar, that stay hidden until they are asked for.
export function addHeader(app, panel, Widget, { course, choices, tools = [], onTitle }) {
  const { content: notebook, context, sessionContext: session } = panel;
  const notices = addNotices(panel, Widget);
  const row = add(notices.strip, "div", { className: "lo-header" });
  const names = add(row, "div", { className: "lo-names" });
  addBrand(names, course);
  const title = add(names, "span", { className: "lo-title" });
  const status = add(row, "span", { className: "lo-bar-status", ariaLive: "polite" });

  // Jupyter's commands act on whichever notebook has the focus.
  function command(id) {
    if (app.shell.currentWidget !== panel) notebook.node.focus();
    return app.commands.execute(id);
  }
  // Jupyter would drop a run that is asked for while Python starts.
  const whenReady = (id) => () => session.ready.then(() => command(id));

  // A click leaves the focus in the cell, and so a phone's keyboard open.
  const keys = add(row, "div", { className: "lo-run-keys", onmousedown: (event) => event.preventDefault() });
  const interrupt = () => (session.session?.kernel?.interrupt(), panel.activate());
  const stop = addButton(keys, "stop", "Stop", { title: "Stop the cell that is running", hidden: true, onclick: interrupt });
  addButton(keys, "run", "Run", { title: "Run this cell and go on (Shift+Enter)", onclick: whenReady("notebook:run-cell-and-select-next") });
  const extras = add(row, "div", { className: "lo-extras" });
  addButton(row, "present", "Present", { title: "Show one idea at a time, large", onclick: () => command("lightsout:present") });
  const next = addButton(row, "next", "", { hidden: true });

  function showTools(isShown) {
    for (const widget of [panel.toolbar, ...tools]) widget.setHidden(!isShown);
  }
  showTools(false);
  addMenu(row, addButton(row, "more", "More"), () => [
    [
      { label: "Run all cells", action: whenReady("notebook:run-all-cells") },
      { label: "Stop Python", action: interrupt },
      { label: "Restart Python", action: whenReady("notebook:restart-kernel") },
      { label: "Add a cell", action: () => command("notebook:insert-cell-below").then(() => (notebook.mode = "edit")) },
      { label: "Remove this cell", action: () => command("notebook:delete-cell") },
    ],
    ...choices(),
    [{ label: `${panel.toolbar.isHidden ? "Show" : "Hide"} Jupyter's tools`, action: () => showTools(panel.toolbar.isHidden) }],
  ]);

  function showNames() {
    const found = readNames(panel);
    title.textContent = found.title;
    onTitle?.(found.title);
    next.hidden = !found.next;
    if (!found.next) return;
    next.title = found.next.title;
    next.lastChild.textContent = /^\d/.test(found.next.title) ? "Next lesson" : `Next: ${found.next.title}`;
    notebook.rendermime.linkHandler?.handleLink(next, found.next.path);
  }
  context.ready.then(() => {
    showNames();
    context.fileChanged.connect(showNames);
    context.pathChanged.connect(showNames);
  });

  // `aside` is left out where there is little room.
  function showStatus(words = "", { aside = "", isWaiting = false } = {}) {
    status.classList.toggle("lo-busy", isWaiting);
    if (status.textContent === words + aside) return; // or a screen reader would say it after every cell
    status.textContent = words;
    add(status, "span", { textContent: aside });
  }

  let timer;
  return {
    ...notices,
    // Buttons that are needed too often to be under More.
    offer(actions) {
      for (const { label, tooltip, action } of actions) add(extras, "button", { textContent: label, title: tooltip, onclick: () => action() });
    },
    // While no cell is running.
    say(words, options) {
      clearTimeout(timer);
      stop.hidden = true;
      showStatus(words, options);
    },
    // A short run passes without a word.
    sayWorking() {
      clearTimeout(timer);
      stop.hidden = false; // its style sheet holds it back, since a loop that prints can starve a timer
      timer = setTimeout(() => showStatus(WORKING, { isWaiting: true }), LONG_WAIT);
    },
  };
}
