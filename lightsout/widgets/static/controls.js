// The views of controls.py. Each takes what anywidget gives to `render`.

// Calls `update` now, and again whenever one of those traits changes.
function follow(model, traits, update) {
  update();
  for (const trait of traits) model.on(`change:${trait}`, update);
}

function tell(model, trait, value) {
  model.set(trait, value);
  model.save_changes();
}

function labelled(el, model, make) {
  el.classList.add("lo-field");
  const label = words(el, "label", "", model.get("description"));
  const made = make();
  label.htmlFor = made.id = `lo-${Math.random().toString(36).slice(2)}`;
  return made;
}

function showButton({ el, model }) {
  const made = button(el, model.get("description"), () => model.send("click"));
  made.classList.add("lo-button");
  follow(model, ["disabled"], () => made.setAttribute("aria-disabled", model.get("disabled")));
}

function showSwitch({ el, model }) {
  const group = element(el, "div", "lo-switch", { role: "group", "aria-label": model.get("description") });
  const buttons = model.get("labels").map((label, i) => button(group, label, () => tell(model, "index", i)));
  follow(model, ["index"], () => buttons.forEach((each, i) => each.setAttribute("aria-pressed", i === model.get("index"))));
}

function showMenu({ el, model }) {
  const menu = labelled(el, model, () => element(el, "select", "lo-control"));
  menu.append(...model.get("labels").map((label) => new Option(label, label)));
  menu.onchange = () => tell(model, "index", menu.selectedIndex);
  follow(model, ["index"], () => (menu.selectedIndex = model.get("index")));
}

function showCheckbox({ el, model }) {
  const label = element(el, "label", "lo-check");
  const box = element(label, "input", "", { type: "checkbox" });
  label.append(model.get("description"));
  box.onchange = () => tell(model, "value", box.checked);
  follow(model, ["value"], () => (box.checked = model.get("value")));
}

// Shift+Enter enters what is newly typed. With nothing new, it goes on to the next cell.
function onEntering(box, enter) {
  let isNew = false;
  box.addEventListener("input", () => (isNew = true));
  box.onchange = () => ((isNew = false), enter());
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || !isNew) return;
    event.stopPropagation();
    box.onchange();
  };
}

function showTextBox({ el, model }) {
  const { lines, placeholder, width, isLive } = model.get("_setup");
  const box = labelled(el, model, () => textBox(el, { placeholder, rows: lines }, lines > 1 ? "textarea" : "input"));
  box.style.width = `${width}em`;
  const enter = () => tell(model, "value", box.value);
  if (isLive) box.oninput = enter;
  if (lines === 1) onEntering(box, enter);
  follow(model, ["value"], () => box.value === model.get("value") || (box.value = model.get("value")));
}

function showSlider({ el, model }) {
  el.classList.add("lo-slider");
  const slider = labelled(el, model, () => element(el, "input", "lo-range", { type: "range" }));
  const isLive = model.get("_is_live");
  const reading = isLive ? element(el, "span", "lo-value", { "aria-hidden": true }) : textBox(el, { inputmode: "numeric", "aria-label": `${model.get("description")}, typed` });
  const show = () => (isLive ? (reading.textContent = `${slider.value} of ${slider.max}`) : (reading.value = slider.value));
  const enter = () => (show(), tell(model, "value", slider.valueAsNumber));
  [slider.oninput, slider.onchange] = [isLive ? enter : show, enter];
  if (!isLive) {
    onEntering(reading, () => {
      if (/^\s*\d+\s*$/.test(reading.value)) slider.value = Number(reading.value); // which keeps it in range
      enter();
    });
  }
  follow(model, ["value", "max"], () => {
    for (const trait of ["min", "max", "value"]) slider[trait] = model.get(trait);
    show();
  });
}
