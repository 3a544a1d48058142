// A list of choices that drops from a button. Unlike Jupyter's menus, it answers to a finger.

import { add } from "./cells.js";

// `groups` gives lists of choices. Each has a `label`, and an `action` or an `href`.
export function addMenu(parent, opener, groups) {
  const menu = add(parent, "div", { className: "lo-menu" });
  const isOurs = (node) => menu.contains(node) || opener.contains(node);
  const leave = ({ target }) => isOurs(target) || close();

  function close() {
    if (menu.contains(document.activeElement)) opener.focus();
    [menu.hidden, opener.ariaExpanded] = [true, "false"];
    for (const kind of ["pointerdown", "focusin"]) removeEventListener(kind, leave, true);
  }

  function open() {
    menu.replaceChildren();
    for (const choices of groups()) {
      const group = add(menu, "div");
      for (const { label, tooltip = "", href, action } of choices) {
        const does = href ? { href } : { onclick: () => (close(), action()) };
        add(group, href ? "a" : "button", { textContent: label, title: tooltip, ...does });
      }
    }
    [menu.hidden, opener.ariaExpanded] = [false, "true"];
    for (const kind of ["pointerdown", "focusin"]) addEventListener(kind, leave, true);
  }

  opener.onclick = () => (menu.hidden ? open() : close());
  opener.onkeydown = menu.onkeydown = (event) => {
    if (event.key === "Escape") close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || menu.hidden) return;
    const stops = [opener, ...menu.querySelectorAll("a, button")];
    stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
    event.preventDefault();
  };
  close();
}
