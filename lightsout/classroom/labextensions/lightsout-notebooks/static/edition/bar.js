// The strip above a lesson: where the work is kept, what Python is doing, and any notices.

const AT_REST = "Your work is saved in this browser only. Download a copy now and then.";
document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("bar.css", import.meta.url) }));

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

export function addBar(panel, Widget, baseUrl, actions) {
  const widget = new Widget();
  const bar = add(widget.node, "div", { className: "lo-bar" });
  const row = add(bar, "div", { className: "lo-bar-row" });
  const status = add(row, "span", { className: "lo-bar-status", ariaLive: "polite", textContent: AT_REST });
  add(row, "a", { href: `${baseUrl}../index.html#the-lessons`, textContent: "Lessons" });
  for (const { label, tooltip, action } of actions) add(row, "button", { textContent: label, title: tooltip, onclick: () => action("") });
  panel.contentHeader.addWidget(widget);
  // The panel places its children itself, so it has to hear when the text wraps.
  new ResizeObserver(() =>
    requestAnimationFrame(() => {
      widget.node.style.minHeight = `${bar.offsetHeight}px`;
      panel.contentHeader.fit();
    }),
  ).observe(bar);

  const notices = {};
  const clear = (topic) => notices[topic]?.remove();
  return {
    clear,
    say(activity) {
      status.textContent = activity ?? AT_REST;
      status.classList.toggle("lo-busy", Boolean(activity));
    },
    // One notice for each topic. `choices` maps a button's label to what it does.
    notify(topic, words, choices = {}) {
      clear(topic);
      const notice = (notices[topic] = add(bar, "div", { className: "lo-bar-row lo-notice", role: "alert" }));
      add(notice, "span", { textContent: words });
      for (const [label, action] of Object.entries({ ...choices, Close: () => {} })) {
        add(notice, "button", { textContent: label }).onclick = () => {
          clear(topic);
          action();
        };
      }
    },
  };
}
