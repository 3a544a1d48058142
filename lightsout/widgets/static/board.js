// The one board view: labelled buttons for mouse, touch and keyboard, placed where Python says.

// `onHover` gets a square's number, or null. Returns functions to paint marks and to outline squares.
function boardView(parent, { label, tile, width, height, spots, names, labels, edges, colours }, onPick, onHover) {
  const grid = element(element(parent, "div", "lo-frame"), "div", `lo-board lo-${tile}s`, { role: "grid", "aria-label": label });
  grid.style.cssText = `--wide:${width};--tall:${height}`;
  const put = (node, [x, y]) => {
    node.style.cssText = `left:${(100 * x) / width}%;top:${(100 * y) / height}%`;
    return node;
  };
  if (edges) grid.innerHTML = `<svg viewBox="0 0 ${width} ${height}" aria-hidden="true"><path d="${edges}"/></svg>`;
  for (const [text, ...spot] of labels) put(element(grid, "span", "lo-label", { "aria-hidden": true }), spot).textContent = text;

  // A hole has no spot, and so no button.
  let row, top;
  const squares = spots.map((spot, i) => {
    if (!spot) return null;
    const tabindex = row ? -1 : 0;
    if (spot[1] !== top) [row, top] = [element(grid, "div", "", { role: "row" }), spot[1]];
    const cell = put(element(row, "div", "lo-cell", { role: "gridcell" }), spot);
    return element(cell, "button", "lo-square", { "data-name": names[i], tabindex });
  });

  // The nearest square in a direction, with a strong liking for a straight line.
  function towards(from, [dx, dy], far) {
    const cost = (i) => {
      const [x, y] = spots[i] ? [spots[i][0] - spots[from][0], spots[i][1] - spots[from][1]] : [0, 0];
      const [ahead, aside] = [x * dx + y * dy, Math.abs(x * dy - y * dx)];
      return ahead > 0.01 ? (far ? 1000 * aside - ahead : ahead + 2 * aside) : Infinity;
    };
    return spots.reduce((best, _, i) => (cost(i) < cost(best) ? i : best), from);
  }

  squares.forEach((square, i) => {
    if (!square) return;
    square.onclick = () => onPick(i);
    square.onpointerenter = (event) => event.pointerType === "touch" || onHover(i);
    square.onpointerleave = square.onblur = () => onHover(null);
    square.onfocus = () => {
      // Only one square is a tab stop, so Tab leaves the board in one step.
      grid.querySelector("[tabindex='0']").tabIndex = -1;
      square.tabIndex = 0;
      if (square.matches(":focus-visible")) onHover(i);
    };
    square.onkeydown = (event) => {
      if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
      const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Home: [-1, 0], End: [1, 0] }[event.key];
      if (way) squares[towards(i, way, !event.key.startsWith("Arrow"))].focus();
      else if (event.key === "Enter" || event.key === " ") event.repeat || onPick(i);
      else return;
      event.preventDefault();
    };
  });

  parent.tabIndex = -1; // so that a click between the squares does not hand the keys to the notebook
  parent.onkeydown = holdKeys;

  const sign = element(parent, "div", "lo-sign", { "aria-hidden": true });
  sign.textContent = "Scroll sideways for the rest →";
  const frame = grid.parentNode;
  new ResizeObserver(() => requestAnimationFrame(() => (sign.hidden = frame.scrollWidth <= frame.clientWidth + 1))).observe(frame);
  sign.hidden = true;

  // For a screen reader, which otherwise hears only of the square that has the focus.
  const news = element(parent, "div", "lo-news", { "aria-live": "polite" });
  let shown = null;
  function announce(lights) {
    const changed = lights.flatMap((light, i) => (shown && spots[i] && light !== shown[i] ? [i] : []));
    const words = changed.slice(0, 12).map((i) => `${names[i]} ${colours.length > 2 ? lights[i] : lights[i] ? "lit" : "dark"}`);
    if (changed.length > 12) words.push(`and ${changed.length - 12} more`);
    if (changed.length) news.textContent = `${words.join(", ")}. ${lights.filter(Boolean).length} lit in all.`;
    shown = lights;
  }

  function paint({ lights = [], presses = [], weights = [], done = [], chosen = [], holes = [] }) {
    const numbered = colours.length > 2;
    announce(lights);
    squares.forEach((square, i) => {
      if (!square) return;
      const marks = { lit: lights[i], press: presses[i], diamond: weights[i], done: done[i], chosen: chosen[i], hole: holes[i] };
      const words = [names[i]];
      if (lights.length && !lights[i] && !holes[i]) words.push("dark");
      for (const [mark, value] of Object.entries(marks)) {
        square.classList.toggle("lo-" + mark, Boolean(value));
        if (value) words.push(numbered && value !== true ? `${mark} ${value}` : mark);
      }
      square.setAttribute("aria-label", words.join(", "));
      if (!numbered) return;
      square.style.setProperty("--colour", colours[lights[i] ?? 0]);
      square.textContent = lights[i] || "";
      square.dataset.count = presses[i] || weights[i] || "";
    });
  }

  let outlined = [];
  function outline(places) {
    for (const i of outlined) squares[i].classList.remove("lo-reach");
    for (const i of (outlined = places)) squares[i].classList.add("lo-reach");
  }

  return { paint, outline };
}
