// What every widget is built from. controls.css gives them their look.

function element(parent, tag, className, attributes = {}) {
  const node = parent.appendChild(document.createElement(tag));
  node.className = className;
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

function words(parent, tag, className, text) {
  return Object.assign(element(parent, tag, className), { textContent: text });
}

// To disable it, set `aria-disabled`: a button that is `disabled` drops the keyboard's focus.
function button(parent, label, action) {
  return Object.assign(words(parent, "button", "lo-control", label), { onclick: action });
}

function textBox(parent, attributes, tag = "input") {
  return element(parent, tag, "lo-box", { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: false, ...attributes });
}
