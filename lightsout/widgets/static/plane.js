// A plane with handles to drag. Python hears where one is when it is let go.

function mountPlane({ el, model }) {
  const { scene, start, matrix, fixed, step } = model.get("_setup");
  const { stage, svg, control, say, send, lettering, onResize } = geometryCard(el, model);
  const layer = element(stage, "div", "");
  const restart = control("Restart", () => send({}));
  let held = {}; // the vector that is being dragged
  const moved = () => new Map(Object.entries({ ...model.get("_moved"), ...held }));
  const vectors = () => start.map(([name, first]) => [name, moved().get(name) ?? first]);
  const vector = (name) => new Map(vectors()).get(name);
  const reach = () => model.get("_reach");
  const edge = () => MARGIN * reach();
  const square = () => [1, 2, 5, 10, 20, 50, 100].find((width) => 12 * width >= reach());
  const put = (name, to) => send({ ...model.get("_moved"), [name]: to });

  const handles = new Map(start.filter(([name]) => !fixed.includes(name)).map(([name]) => [name, handle(name)]));
  if (!handles.size) restart.remove();

  function handle(name) {
    // A slider, so that a screen reader passes the arrow keys on.
    const node = element(layer, "div", "lo-handle", { role: "slider", tabindex: 0, "aria-label": name, "aria-roledescription": "point, moved by the arrow keys" });
    node.onkeydown = (event) => {
      const way = ARROW_KEYS[event.key];
      if (!way || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      put(name, vector(name).map((entry, i) => (way[i] ? snapped(stepped(entry, way[i], step), step, reach()) : entry)));
    };
    return node;
  }

  function pointedAt({ clientX, clientY }) {
    const { left, top, width, height } = svg.getBoundingClientRect();
    return scaled(2 * edge(), [(clientX - left) / width - 0.5, 0.5 - (clientY - top) / height]);
  }

  // Handles may overlap, so the nearest is taken. Of two in one place, it is the one with the focus.
  onDrag(layer, (down) => {
    const from = pointedAt(down);
    const distance = (name) => Math.hypot(...minus(vector(name), from)) - (handles.get(name) === document.activeElement ? TINY : 0);
    const name = [...handles.keys()].reduce((best, each) => (distance(each) < distance(best) ? each : best));
    const [node, first] = [handles.get(name), vector(name)];
    node.classList.add("lo-held");
    return {
      move(event) {
        const wanted = plus(first, minus(pointedAt(event), from));
        if (!Object.keys(held).length && largest(minus(wanted, first)) < edge() / 50) return; // a tremor
        const to = wanted.map((entry) => snapped(entry, step, reach()));
        place(node, wanted.map((entry) => clamp(entry, -reach(), reach())));
        if (`${to}` === `${Object.values(held)}`) return;
        held = { [name]: to };
        update();
      },
      end() {
        const [to] = Object.values(held);
        held = {};
        node.classList.remove("lo-held");
        node.focus({ preventScroll: true });
        if (to) put(name, to);
        update();
      },
    };
  });

  function place(node, point) {
    const [x, y] = canvas(reach(), edge()).spot(point);
    Object.assign(node.style, { left: `${(100 * x) / SIDE}%`, top: `${(100 * y) / SIDE}%` });
  }

  const glide = glider((numbers) => {
    const between = start.map(([name], i) => [name, numbers.slice(2 * i, 2 * i + 2)]);
    const { grid, draw } = canvas(reach(), edge(), lettering());
    svg.innerHTML = grid(square()) + draw(SCENES[scene](between, matrix, reach()).shapes);
  });

  function update() {
    const now = SCENES[scene](vectors(), matrix, reach());
    for (const [name, node] of handles) {
      if (!node.matches(".lo-held")) place(node, vector(name));
      node.style.color = now.shapes.find(([, , , label]) => label === name)[2];
      node.setAttribute("aria-valuenow", vector(name)[0]);
      node.setAttribute("aria-valuetext", entries(vector(name)));
    }
    if (square() !== 1) now.key.push([`each square is ${square()} wide`, FAINT]);
    say(now, matrix ? "A =" : "", matrix ? [] : [PRESS, WEIGHT]);
    restart.setAttribute("aria-disabled", !Object.keys(model.get("_moved")).length);
    glide(vectors().flatMap(([, point]) => point), 110);
  }

  update();
  onResize(update);
  for (const name of ["_moved", "_reach"]) model.on(`change:${name}`, update);
}
