// What answers a prediction stays out of sight until the reader unfolds that prediction.
function holdBackAnswers() {
  for (const held of document.querySelectorAll(".held")) {
    const fold = document.getElementById(held.dataset.for);
    const note = Object.assign(document.createElement("p"), { className: "held-note", textContent: "This part answers a prediction. " });
    note.classList.toggle("curtain", Boolean(held.previousElementSibling?.contains(fold)));
    const show = () => {
      fold.open = true;
      update();
      held.tabIndex = -1; // the button goes, and must not take the keyboard's place with it
      held.focus({ preventScroll: true });
    };
    const update = () => held.classList.toggle("shown", (note.hidden = fold.open));
    note.append(Object.assign(document.createElement("button"), { textContent: "Show the answer", onclick: show }));
    held.before(note);
    fold.addEventListener("toggle", update);
    update();
  }
}

// Whoever follows a link to something that is folded or held has asked for it.
function showTarget() {
  const target = document.getElementById(location.hash.slice(1));
  const held = target?.closest(".held:not(.shown)");
  const folds = [target?.closest("details:not([open])"), held && document.getElementById(held.dataset.for)].filter(Boolean);
  for (const fold of folds) Object.assign(fold, { open: true }).dispatchEvent(new Event("toggle"));
  if (folds.length) target.scrollIntoView();
}

document.addEventListener("DOMContentLoaded", () => {
  // The browser edition cannot start from a folder.
  if (location.protocol === "file:") {
    for (const link of document.querySelectorAll("a[data-otherwise]")) link.href = link.dataset.otherwise;
  }
  const current = document.querySelector(".parts [aria-current]");
  if (current) current.closest(".parts").scrollTop = current.offsetTop - innerHeight / 2;
  holdBackAnswers();
  showTarget();
  addEventListener("hashchange", showTarget);
});
