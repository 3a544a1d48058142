// One style for the whole page, so that it holds for outputs made before it and after.
// Unlike a transform, CSS's zoom lays the output out again, so rows of pictures still wrap.

function initialize({ model }) {
  const factor = model.get("factor");
  document.getElementById("lo-zoom")?.remove();
  if (factor === 1) return;
  const style = document.head.appendChild(document.createElement("style"));
  style.id = "lo-zoom";
  // The browser edition keeps its page narrow, which would waste the projector's width.
  style.textContent = `
    .jp-Cell-outputArea > .jp-OutputArea-child > .jp-OutputArea-output { zoom: ${factor}; }
    body { --jp-notebook-max-width: ${1200 * Math.max(1, factor)}px; }`;
}

export default { initialize };
