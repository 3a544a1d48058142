// What practice and the mock exam share.

const PAUSE = 250; // milliseconds without a key, so that half a number is not complained of

function answeringCard(el, className) {
  const card = element(el, "div", `lo-card lo-practice ${className} mathjax_ignore tex2jax_ignore`, { tabindex: -1 });
  card.onkeydown = holdKeys;
  // A formula too wide for the card scrolls, and then the keyboard must be able to reach it.
  const markScrolling = () => {
    for (const node of card.querySelectorAll("[role=img][style*=overflow]")) {
      if (node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight) node.tabIndex = 0;
    }
  };
  new ResizeObserver(markScrolling).observe(card);
  new MutationObserver(markScrolling).observe(card, { childList: true, subtree: true });
  return card;
}

function answerBox(line, label) {
  return textBox(line, { "aria-label": label, placeholder: "Your answer" });
}

// Scrolls no further than it must. A picture has no height until it is decoded.
async function bringIntoView(node) {
  await Promise.allSettled([...node.querySelectorAll("img")].map((picture) => picture.decode()));
  node.scrollIntoView({ block: "nearest" });
}
