// A widget's sentence. Every widget has one, so it also guards the keys of the controls beside it.

// On the body, which is below the notebook's own listener: ipywidgets' controls take no script.
if (!window.lightsOutHoldsKeys) {
  window.lightsOutHoldsKeys = true;
  document.body.addEventListener("keydown", (event) => event.target.closest(".lo-widget") && holdKeys(event));
}

function render({ el, model }) {
  const status = el.appendChild(Object.assign(document.createElement("div"), { role: "status" }));
  status.className = "mathjax_ignore";
  status.style.cssText = "margin:2px;line-height:1.4;min-height:2.8em;max-width:44em;font-size:14px";
  const update = () => (status.textContent = model.get("value"));
  update();
  model.on("change:value", update);
}

export default { render };
