// What practice and the mock exam share.

const PAUSE = 250; // milliseconds without a key, so that half a number is not complained of

function answerBox(line, label) {
  return element(line, "input", "", { "aria-label": label, placeholder: "Your answer", autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: false });
}

function control(line, label, action) {
  return Object.assign(element(line, "button", ""), { textContent: label, onclick: action });
}
