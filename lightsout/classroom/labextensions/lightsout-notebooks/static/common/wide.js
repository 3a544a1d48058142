// What is too wide for its place scrolls by itself, shows that there is more, and can take the keyboard's focus.

function showSides(box) {
  box.classList.toggle("lo-more-before", box.scrollLeft > 1);
  box.classList.toggle("lo-more-after", box.scrollLeft + box.clientWidth < box.scrollWidth - 1);
}

// Always without its dots, which would wrap the text differently and so change the answer for ever.
function measure(box) {
  const [wasWide, { scrollLeft }] = [box.classList.contains("lo-wide"), box];
  box.classList.toggle("lo-wide", false);
  const isWide = box.scrollWidth > box.clientWidth + 2;
  box.classList.toggle("lo-wide", isWide);
  if (box.scrollLeft !== scrollLeft) box.scrollLeft = scrollLeft;
  showSides(box);
  // An editor has its own way to take the focus.
  if (isWide === wasWide || box.querySelector("[contenteditable]")) return;
  if (isWide) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
}

// Looks after all that matches `selector` within `root`, now and later.
export function watchWidths(root, selector) {
  // A change of size within an observer's own call would be reported as an error.
  const sizes = new ResizeObserver((entries) =>
    requestAnimationFrame(() => new Set(entries.map(({ target }) => target.closest(selector))).forEach((box) => box && measure(box))),
  );
  let watched = new Set();
  let isDue = false;
  function find() {
    const found = new Set([...root.querySelectorAll(selector)].flatMap((box) => [box, ...box.children]));
    for (const element of watched) if (!found.has(element)) sizes.unobserve(element);
    for (const element of found) if (!watched.has(element)) sizes.observe(element);
    [watched, isDue] = [found, false];
  }

  new MutationObserver(() => (isDue ||= Boolean(requestAnimationFrame(find)))).observe(root, { childList: true, subtree: true });
  root.addEventListener("scroll", ({ target }) => target.classList.contains("lo-wide") && showSides(target), true);
  find();
}
