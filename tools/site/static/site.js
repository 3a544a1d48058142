// What answers a prediction stays out of sight until the reader unfolds that prediction.
function holdBackAnswers() {
  for (const held of document.querySelectorAll(".held")) {
    const fold = document.querySelector(`.${held.dataset.for} details:last-of-type`);
    const isFirst = !held.previousElementSibling?.matches(".held");
    const note = Object.assign(document.createElement("p"), { className: "held-note", textContent: "This part answers a prediction. " });
    note.classList.toggle("curtain", Boolean(held.previousElementSibling?.contains(fold)));
    note.append(Object.assign(document.createElement("button"), { textContent: "Show the answer", onclick: () => (fold.open = true) }));
    if (isFirst) held.before(note);
    const update = () => held.classList.toggle("shown", (note.hidden = !fold || fold.open));
    fold?.addEventListener("toggle", update);
    update();
    // Whoever has searched for a word in it has asked.
    new MutationObserver(() => fold && held.querySelector(".highlighted") && (fold.open = true)).observe(held, { childList: true, subtree: true });
  }
}

document.addEventListener("DOMContentLoaded", () => {
  // The browser edition cannot start from a folder.
  if (location.protocol === "file:") {
    for (const link of document.querySelectorAll("a[data-otherwise]")) link.href = link.dataset.otherwise;
  }

  holdBackAnswers();

  // A search result quotes the lesson, with its mathematics as plain text.
  if (typeof Search === "undefined") return;
  const htmlToText = Search.htmlToText;
  Search.htmlToText = (html, anchor) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const math of page.querySelectorAll("[data-plain]")) math.textContent = math.dataset.plain;
    for (const aside of page.querySelectorAll(".reading, .way-on, .run, .held")) aside.remove();
    return htmlToText(page.documentElement.outerHTML, anchor);
  };
});
