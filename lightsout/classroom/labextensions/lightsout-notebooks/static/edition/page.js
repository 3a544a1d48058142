// The page around the browser edition: its theme, its loading screen, and what heads a page that is no notebook.

import { intercept } from "../common/commands.js";
import { addStyles } from "../lesson/cells.js";
import { TABLET, addBrand } from "../lesson/header.js";
import { ADAPTIVE, CHANGE_THEME, DARK, LIGHT, setTheme, takeOverThemes } from "../lesson/themes.js";

const system = matchMedia("(prefers-color-scheme: dark)");
const isDarkName = (theme) => /dark/i.test(theme);
addStyles(new URL("page.css", import.meta.url));

// The reading pages keep the reader's choice in `localStorage.theme`: light, dark or auto.
async function followSiteTheme(app, library) {
  const settings = await takeOverThemes(app, library);
  const wantsDark = () => ({ dark: true, light: false })[localStorage.theme] ?? system.matches;

  async function follow() {
    const { theme, [ADAPTIVE]: isAdaptive } = settings.composite;
    if (isAdaptive || isDarkName(theme) !== wantsDark()) await setTheme(settings, wantsDark() ? DARK : LIGHT);
  }

  intercept(app.commands, [CHANGE_THEME], (_, { theme }) => {
    localStorage.theme = isDarkName(theme) ? "dark" : "light";
    return setTheme(settings, theme);
  });
  intercept(app.commands, ["apputils:adaptive-theme"], () => ((localStorage.theme = "auto"), follow()));
  system.addEventListener("change", follow);
  for (const kind of ["storage", "pageshow"]) addEventListener(kind, follow);
  await follow();
  await isShown(settings);
}

// Resolves when the page has the theme that the settings name.
function isShown(settings) {
  return new Promise((resolve) => {
    const look = () => document.body.dataset.jpThemeName === settings.composite.theme && (watcher.disconnect(), resolve());
    const watcher = new MutationObserver(look);
    watcher.observe(document.body, { attributeFilter: ["data-jp-theme-name"] });
    look();
  });
}

export async function dressPage(app, library, course) {
  const { Widget } = await library("@lumino/widgets");
  const top = new Widget();
  top.id = "lo-top";
  addBrand(top.node, course);
  app.shell.add(top, "top", { rank: 0 });

  // With its storage full or locked, Jupyter keeps the theme that it has.
  await Promise.allSettled([followSiteTheme(app, library), app.restored]);
  document.getElementById("lo-loading")?.remove();
  delete document.body.dataset.theme; // which frame.py sets, until Jupyter has a theme
  if (document.body.dataset.notebook === "lab" && matchMedia(TABLET).matches) app.shell.collapseLeft();
}

// Jupyter writes a title of its own whenever it saves its layout.
let tabName;
new MutationObserver(() => tabName && nameTab(tabName)).observe(document.head, { childList: true, subtree: true });

export function nameTab(name) {
  tabName = name.trim().replace(/\s+/g, " "); // as the document would give it back
  if (document.title !== tabName) document.title = tabName;
}

// A notebook's header stands in for the top of the page, for as long as the notebook is open.
export function giveWayTo(panel, { top }) {
  const giveWay = (isGiven) => (top.toggleClass("lo-replaced", isGiven), top.parent.fit());
  giveWay(true);
  panel.disposed.connect(() => giveWay(false));
}
