// What is too wide for the page scrolls sideways. It then says so, and the keyboard can reach it.

{
  const KINDS = { pre: "Code", ".table-wrapper": "Table", ".math": "Formula", ".output.text_html, .output [style*=overflow]": "Picture" };
  const SLACK = 3; // pixels, by which an italic letter may lean out of its box
  const signs = new Map();

  function fadeEdges(box) {
    box.classList.toggle("more-left", box.scrollLeft > SLACK);
    box.classList.toggle("more-right", box.scrollWidth - box.clientWidth - box.scrollLeft > SLACK);
  }

  function update(box, kind) {
    const isWide = box.scrollWidth - box.clientWidth > SLACK;
    fadeEdges(box);
    if (isWide === signs.has(box)) return;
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
    for (const [selector, kind] of Object.entries(KINDS)) {
      for (const box of document.querySelectorAll(selector)) update(box, kind);
    }
  }

  // A new width, an opened fold and typeset mathematics each change the size of the text.
  addEventListener("load", async () => {
    new ResizeObserver(() => requestAnimationFrame(updateAll)).observe(document.querySelector("article, main"));
    await window.MathJax?.startup?.promise;
    await document.fonts.ready;
    updateAll();
  });
  addEventListener("scroll", ({ target }) => signs.has(target) && fadeEdges(target), true);
}
