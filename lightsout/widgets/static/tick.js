// A checkbox whose label wraps on a narrow page.

function render({ el, model }) {
  const label = el.appendChild(document.createElement("label"));
  const box = Object.assign(document.createElement("input"), { type: "checkbox" });
  label.append(box, model.get("_claim"));
  label.style.cssText = "display:flex;align-items:center;gap:8px;min-height:36px;font-size:14px;cursor:pointer";
  box.style.cssText = "flex:none;width:20px;height:20px";
  box.onkeydown = holdKeys;
  box.onchange = () => {
    model.set("value", box.checked);
    model.save_changes();
  };
  const update = () => (box.checked = model.get("value"));
  update();
  model.on("change:value", update);
}

export default { render };
