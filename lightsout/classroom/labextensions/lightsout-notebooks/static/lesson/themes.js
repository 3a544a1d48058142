// Jupyter's light and dark themes, in the course's colours. A hub keeps its own.

import { addStyles } from "./cells.js";

export const [LIGHT, DARK] = ["JupyterLab Light", "JupyterLab Dark"];
export const CHANGE_THEME = "apputils:change-theme";
export const ADAPTIVE = "adaptive-theme";

// Returns Jupyter's settings for the theme.
export async function takeOverThemes(app, library) {
  addStyles(new URL("themes.css", import.meta.url));
  const { ISettingRegistry } = await library("@jupyterlab/settingregistry");
  return (await app.resolveRequiredService(ISettingRegistry)).load("@jupyterlab/apputils-extension:themes");
}

// While Jupyter follows the system, its own command only stops that, and sets no theme.
export const setTheme = (settings, theme) => settings.save(JSON.stringify({ ...settings.user, theme, [ADAPTIVE]: false }));

// A choice for the header.
export function themeSwitch({ commands }) {
  const isDark = document.body.dataset.jpThemeLight === "false";
  return { label: isDark ? "Light theme" : "Dark theme", action: () => commands.execute(CHANGE_THEME, { theme: isDark ? LIGHT : DARK }) };
}
