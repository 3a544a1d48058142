// What is too wide for the page scrolls sideways. It then says so, and the keyboard can reach it.

{
  const KINDS = { pre: "Code", ".table-wrapper": "Table", ".math": "Formula", ".output.text_html, .output [style*=overflow]": "Output" };
  const SLACK = 3; // pixels, by which an italic letter may lean out of its box
  const signs = new Map();

  function fadeEdges(box) {
    box.classList.toggle("more-left", box.scrollLeft > SLACK);
    box.classList.toggle("more-right", box.scrollWidth - box.clientWidth - box.scrollLeft > SLACK);
  }

  function isTooWide(box) {
    if (!box.matches("span.math")) return box.scrollWidth - box.clientWidth > SLACK;
    // A formula in a sentence has no box of its own until it needs one.
    return box.querySelector("mjx-math")?.offsetWidth > box.closest("p, li, div, section").clientWidth + SLACK;
  }

  function update(box, kind, isWide) {
    box.classList.toggle("scrolls", isWide);
    const attributes = { tabindex: 0, role: "group", "aria-label": `${box.closest(".cell_output") ? "Output" : kind} that scrolls sideways` };
    for (const [name, value] of Object.entries(attributes)) isWide ? box.setAttribute(name, value) : box.removeAttribute(name);
    if (isWide) {
      signs.set(box, Object.assign(document.createElement("span"), { className: "scroll-sign", ariaHidden: "true" }));
      box.after(signs.get(box));
    } else {
      signs.get(box).remove();
      signs.delete(box);
    }
  }

  function updateAll() {
    // All are measured before any is changed, so that the page is laid out once.
    const boxes = Object.entries(KINDS).flatMap(([selector, kind]) => [...document.querySelectorAll(selector)].map((box) => [box, kind, isTooWide(box)]));
    for (const [box, kind, isWide] of boxes) if (isWide !== signs.has(box)) update(box, kind, isWide);
    for (const box of signs.keys()) fadeEdges(box);
  }

  // A new width, an opened fold and typeset mathematics each change the size of the text.
  addEventListener("load", async () => {
    new ResizeObserver(() => requestAnimationFrame(updateAll)).observe(document.querySelector("article, main"));
    await window.MathJax?.startup?.promise;
    await document.fonts.ready;
    updateAll();
  });
  addEventListener("toggle", () => requestAnimationFrame(updateAll), true);
  addEventListener("scroll", ({ target }) => signs.has(target) && fadeEdges(target), true);
}
