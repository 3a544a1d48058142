// A widget's sentence. Every widget has one, so it also guards the keys of all that is beside it.

// On the body, which is below the notebook's own listener: the boxes of ipywidgets take no script.
if (!window.lightsOutHoldsKeys) {
  window.lightsOutHoldsKeys = true;
  document.body.addEventListener("keydown", (event) => event.target.closest(".lo-widget") && holdKeys(event));
}

function render({ el, model }) {
  const status = element(el, "div", "lo-sentence mathjax_ignore", { role: "status" });
  // So that a click on the card, between its controls, does not hand the keys to the notebook.
  new ResizeObserver(() => el.closest(".lo-widget")?.setAttribute("tabindex", -1)).observe(status);
  const update = () => (status.textContent = model.get("value"));
  update();
  model.on("change:value", update);
}

export default { render };
