// The moment of winning a star. Words beside it say the same, and stay.

const SPARKS = 10;

// A star swells in the middle of `parent`, throws off sparks, and is gone.
function celebrate(parent) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const burst = element(parent, "div", "lo-burst", { "aria-hidden": true });
  for (let i = 0; i < SPARKS; i++) element(burst, "i", "").style.rotate = `${(i + 0.5) / SPARKS}turn`;
  element(burst, "b", "");
  setTimeout(() => burst.remove(), 1600);
}
