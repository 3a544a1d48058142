// A strip above the notebook, for what a learner has to be told. It needs no menu and no keyboard.

import { add, addNote, addStyles } from "./cells.js";

addStyles(new URL("bar.css", import.meta.url));

// Widths of the notebook, in pixels, below which the strip is laid out otherwise.
const LAYOUTS = { "lo-snug": 1080, "lo-narrow": 700 };

export function addNotices(panel, Widget) {
  const widget = new Widget();
  const strip = add(widget.node, "div", { className: "lo-bar" });
  panel.contentHeader.addWidget(widget);
  for (const each of [widget, panel.contentHeader]) each.addClass("lo-unclipped");
  // The panel places its children itself, so it has to hear when the text wraps.
  new ResizeObserver(() =>
    requestAnimationFrame(() => {
      for (const [name, width] of Object.entries(LAYOUTS)) strip.classList.toggle(name, panel.node.offsetWidth < width);
      widget.node.style.minHeight = `${strip.offsetHeight}px`;
      panel.contentHeader?.fit();
    }),
  ).observe(strip);

  const shown = {};
  const clear = (topic) => shown[topic]?.remove();
  return {
    strip,
    clear,
    // One notice for each topic. `choices` maps a button's label to what it does.
    notify(topic, words, choices = {}) {
      clear(topic);
      const closing = Object.entries({ ...choices, Close() {} }).map(([label, action]) => [label, () => (clear(topic), action())]);
      shown[topic] = addNote(strip, "lo-notice", words, Object.fromEntries(closing));
      shown[topic].role = "alert";
    },
  };
}
