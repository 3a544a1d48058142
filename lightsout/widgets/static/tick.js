// A checkbox on a card of its own.

function render({ el, model }) {
  const card = element(el, "div", "lo-card lo-tick", { tabindex: -1 });
  card.onkeydown = holdKeys;
  showCheckbox({ el: card, model });
}

export default { render };
