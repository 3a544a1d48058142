// The home page of a learner who has been here before, from what the browser edition has stored.

{
  const { storage } = document.currentScript.dataset;
  const addressOf = (file, exercise) => `run/notebooks/index.html?path=${encodeURIComponent(file)}${exercise ? `#exercise=${encodeURIComponent(exercise)}` : ""}`;
  const answerTo = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));

  // The names of the stored files, and the bytes of one. It fails if there is no storage yet.
  async function lookUp(name) {
    const opening = indexedDB.open(storage);
    opening.onupgradeneeded = () => opening.transaction.abort(); // only the browser edition may create it
    const base = await answerTo(opening);
    try {
      const files = base.transaction("files").objectStore("files");
      const [names, file] = await Promise.all([files.getAllKeys(), files.get(name)].map(answerTo));
      const text = file?.format === "base64" ? atob(file.content) : (file?.content ?? "");
      return { names, bytes: Uint8Array.from(text, (letter) => Math.min(letter.charCodeAt(0), 255)) };
    } finally {
      base.close();
    }
  }

  function listOthers(names, cards) {
    const others = names.filter((name) => name.endsWith(".ipynb") && !cards.some(({ dataset }) => dataset.file === name));
    const items = others.map((name) => {
      const item = document.createElement("li");
      item.append(Object.assign(document.createElement("a"), { href: addressOf(name), textContent: name.replace(/\.ipynb$/, "") }));
      return item;
    });
    document.querySelector("#own-notebooks ul").replaceChildren(...items);
    document.querySelector("#own-notebooks").hidden = !others.length;
  }

  function mark(card, done) {
    card.querySelector(".marks").hidden = false;
    for (const each of card.querySelectorAll("[data-name]")) {
      const isDone = each.classList.toggle("done", done.has(each.dataset.name));
      if (each.matches(".star")) {
        each.textContent = isDone ? "★" : "☆";
        each.ariaLabel = `${each.title}${isDone ? ", mastered" : ""}`;
      } else {
        each.dataset.place ??= each.textContent;
        each.textContent = isDone ? "✓" : each.dataset.place;
        each.ariaLabel = each.title = `Exercise ${numberOf(each)}${isDone ? ", done" : ""}`;
        each.href = addressOf(card.dataset.file, each.dataset.name);
      }
    }
  }

  const titleOf = (card) => card.querySelector("a").textContent;
  function numberOf(light) {
    const card = light.closest("li");
    return card.dataset.number === "None" ? `${light.dataset.place} of ${titleOf(card)}` : `${card.dataset.number}.${light.dataset.place}`;
  }

  function showTheWayOn(next) {
    const button = document.querySelector("a.start");
    const light = next && [...document.querySelectorAll(".light")].find(({ dataset }) => dataset.name === next.name);
    if (!light) Object.assign(button, { textContent: "That is the whole course", href: "#the-lessons" });
    else if (next.isBegun) Object.assign(button, { textContent: `Carry on with exercise ${numberOf(light)}`, href: light.href });
    else Object.assign(button, { textContent: `Carry on with ${titleOf(light.closest("li"))}`, href: addressOf(light.closest("li").dataset.file) });
  }

  async function remember() {
    const { RECORD, doneIn, nextExercise, readRecord } = await import("./progress.js");
    const { names, bytes } = await lookUp(RECORD);
    const [cards, entries] = [[...document.querySelectorAll(".map li")], readRecord(bytes)];
    listOthers(names, cards);
    if (!entries.length) return;
    for (const card of cards) mark(card, doneIn(entries));
    showTheWayOn(nextExercise(entries, cards.map((card) => [...card.querySelectorAll(".light")].map(({ dataset }) => dataset.name))));
    const share = (kind) => `${document.querySelectorAll(`${kind}.done`).length} of ${document.querySelectorAll(kind).length}`;
    Object.assign(document.querySelector("#score"), { hidden: false, textContent: `${share(".light")} lights are out. ${share(".star")} stars won.` });
    document.querySelector("#needs").hidden = true;
  }

  // Also on coming back by the Back button, or from another tab. A folder has no browser edition.
  for (const kind of location.protocol === "file:" ? [] : ["pageshow", "focus"]) addEventListener(kind, () => remember().catch(() => {}));
}
