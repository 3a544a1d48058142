// A widget's sentence. Every widget has one, so it also guards the keys of the controls beside it.

// ipywidgets' boxes keep every key. Shift+Enter should enter what is newly typed, or else move on.
function passShiftEnterOn() {
  const typedIn = new WeakSet();
  const onKey = (event) => {
    const { target: box, key, shiftKey } = event;
    if (key !== "Enter" || !box.matches(".lo-widget :is(.widget-text input, textarea)")) return;
    if (typedIn.delete(box) || !shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    box.closest(".lo-widget").dispatchEvent(new KeyboardEvent("keydown", event));
  };
  document.body.addEventListener("keydown", onKey, true);
  document.body.addEventListener("input", ({ target }) => target.matches("input") && typedIn.add(target), true);
  document.body.addEventListener("change", ({ target }) => typedIn.delete(target), true);
}

// On the body, which is below the notebook's own listener: ipywidgets' controls take no script.
if (!window.lightsOutHoldsKeys) {
  window.lightsOutHoldsKeys = true;
  document.body.addEventListener("keydown", (event) => event.target.closest(".lo-widget") && holdKeys(event));
  passShiftEnterOn();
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
