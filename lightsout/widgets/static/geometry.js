// The card that a plane and a view of space share, and their line to Python.

const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

function geometryCard(el, model) {
  const card = element(el, "div", "lo-card lo-geometry mathjax_ignore");
  card.onkeydown = holdKeys;
  const stage = element(card, "div", "lo-scene");
  stage.innerHTML = `<svg viewBox="0 0 ${SIDE} ${SIDE}" fill="none" stroke-linejoin="round" text-anchor="middle" aria-hidden="true"></svg>`;
  const svg = stage.firstChild;
  const dials = element(card, "div", "lo-dials");
  const readings = element(card, "div", "lo-readings");
  const status = element(card, "div", "lo-status", { role: "status" });
  const [news, sentence] = [element(status, "span", "lo-news"), element(status, "span", "")];
  const bar = element(card, "div", "lo-controls");

  const control = (label, action) => button(bar, label, action);

  // A screen reader hears the key with the sentence, since that says where things now are.
  function say({ key, status, isFound, matrix }, matrixName, columnColours = []) {
    readings.replaceChildren();
    if (matrix) {
      const named = element(readings, "div", "lo-named-matrix");
      element(named, "span", "").textContent = matrixName;
      const table = element(named, "div", "lo-matrix");
      matrix.flat().forEach((entry, i) => colourful(table, number(entry), columnColours[i % 2]));
    }
    const list = element(readings, "div", "lo-key");
    for (const [words, colour] of key) colourful(list, words, colour);
    const heard = `${key.map(([words]) => words).join("; ")}. `;
    if (news.textContent !== heard) news.textContent = heard;
    if (sentence.textContent !== status) sentence.textContent = status;
    card.classList.toggle("lo-won", Boolean(isFound));
  }

  function colourful(parent, words, colour = INK) {
    Object.assign(element(parent, "span", ""), { textContent: words }).style.color = colour;
  }

  // A busy kernel holds back saved changes, but not messages: the check must see the last move.
  function send(moved) {
    model.set("_moved", moved);
    model.send({ _moved: moved });
    model.save_changes();
  }

  // On a small stage the labels are drawn larger, and placed for that size.
  const lettering = () => (stage.clientWidth > 300 ? 13 : 15);
  const onResize = (redraw) => new ResizeObserver(() => redraw()).observe(stage);

  return { stage, svg, dials, control, say, send, lettering, onResize };
}

// Returns a function that takes a list of numbers smoothly to new values, painting on the way.
function glider(paint) {
  let shown, frame;
  return (goal, milliseconds = 0) => {
    cancelAnimationFrame(frame);
    const [from, began] = [shown, performance.now()];
    const isSudden = !from || !milliseconds || matchMedia("(prefers-reduced-motion: reduce)").matches;
    (function next() {
      const left = isSudden ? 0 : Math.max(0, 1 - (performance.now() - began) / milliseconds) ** 2;
      paint((shown = left ? plus(goal, scaled(left, minus(from, goal))) : goal));
      if (left) frame = requestAnimationFrame(next);
    })();
  };
}

// The next multiple of `step` in this direction, which is −1, 0 or 1.
function stepped(value, direction, step) {
  if (!direction) return value;
  return direction * (Math.floor((direction * value) / step + TINY) + 1) * step;
}

// The nearest multiple of `step` that is within reach.
function snapped(value, step, reach) {
  const most = Math.floor(reach / step + TINY);
  return clamp(Math.round(value / step), -most, most) * step + 0;
}

// Follows one pointer from going down on `node`. `begin` returns what to do as it moves and ends.
function onDrag(node, begin) {
  let isDragging = false;
  node.onpointerdown = (down) => {
    if (down.button || isDragging) return;
    const { move, end } = begin(down);
    isDragging = true;
    node.setPointerCapture(down.pointerId);
    node.onpointermove = (event) => event.pointerId === down.pointerId && move(event);
    node.onlostpointercapture = (event) => {
      if (event.pointerId !== down.pointerId || event.target !== node) return;
      node.onpointermove = node.onlostpointercapture = null;
      isDragging = false;
      end?.();
    };
  };
}
