// The strip above a lesson: where the work is kept, what Python is doing, and any notices.

import { add } from "../lesson/cells.js";
import { addNotices } from "../lesson/notices.js";

const AT_REST = "Your work is saved in this browser only. Download a copy now and then.";

export function addBar(panel, Widget, baseUrl) {
  const notices = addNotices(panel, Widget);
  const row = add(notices.strip, "div", { className: "lo-bar-row" });
  const status = add(row, "span", { className: "lo-bar-status", ariaLive: "polite", textContent: AT_REST });
  add(row, "a", { href: `${baseUrl}../index.html#the-lessons`, textContent: "Lessons" });
  return {
    ...notices,
    offer(actions) {
      for (const { label, tooltip, action } of actions) add(row, "button", { textContent: label, title: tooltip, onclick: () => action("") });
    },
    say(activity) {
      status.textContent = activity ?? AT_REST;
      status.classList.toggle("lo-busy", Boolean(activity));
    },
  };
}
