// A view of space that turns, and a slider for each dial. The view is the browser's own affair.

function mountSpace({ el, model }) {
  const setup = model.get("_setup");
  const { step, across, hasDials, columns } = setup;
  const { stage, svg, dials: panel, control, say, send, lettering, onResize } = geometryCard(el, model);
  let view = setup.view;
  let held = null; // the dials, while a slider is being dragged
  const dials = () => held ?? model.get("_moved").dials ?? columns.map(() => 0);
  const withDial = (k, value) => dials().map((each, i) => (i === k ? snapped(value, step, model.get("_reach")) : each));

  stage.classList.add("lo-turning");
  for (const [name, value] of Object.entries({ role: "application", tabindex: 0, "aria-label": "A view of space, turned by the arrow keys" })) stage.setAttribute(name, value);
  element(stage, "div", "lo-tip", { "aria-hidden": true }).textContent = "drag to turn";

  function turn([right, up], from, milliseconds) {
    view = [from[0] - right, clamp(from[1] - up, -Math.PI / 2, Math.PI / 2)];
    update(milliseconds);
  }

  onDrag(stage, (down) => {
    const [from, perPixel] = [view, 3 / stage.getBoundingClientRect().width];
    return { move: (event) => turn(scaled(perPixel, [event.clientX - down.clientX, down.clientY - event.clientY]), from, 0) };
  });
  stage.onkeydown = (event) => {
    if (!ARROW_KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    turn(scaled(Math.PI / 24, ARROW_KEYS[event.key]), view, 110);
  };

  // The least turn that puts the eye in the plane. The tilt stays, if the plane is steep enough.
  function lookAlongThePlane() {
    const level = Math.hypot(across[0], across[1]);
    const steepest = Math.atan2(level, Math.abs(across[2]));
    const tilt = clamp(view[1], -steepest, steepest);
    const swing = Math.acos(clamp((-across[2] * Math.tan(tilt)) / level, -1, 1));
    const change = (side) => Math.atan2(across[1], across[0]) + side * swing - view[0];
    const [one, other] = [1, -1].map((side) => Math.atan2(Math.sin(change(side)), Math.cos(change(side))));
    view = [view[0] + (level < TINY ? 0 : Math.abs(one) < Math.abs(other) ? one : other), tilt];
    update(700);
  }

  function slider(_, k) {
    const row = element(panel, "div", "lo-dial");
    row.style.color = COLUMN_COLOURS[k];
    const reading = element(row, "span", "lo-dial-reading");
    const nudge = (sign, word, direction) => {
      const made = button(row, sign, () => send({ dials: withDial(k, stepped(dials()[k], direction, step)) }));
      made.setAttribute("aria-label", `${word} of ${NAMES[k]}`);
      made.tabIndex = -1;
    };
    nudge("−", "Less", -1);
    const input = element(row, "input", "lo-range", { type: "range", "aria-label": `Dial of ${NAMES[k]}` });
    nudge("+", "More", 1);
    input.oninput = () => {
      held = withDial(k, input.value * step);
      update(110);
    };
    input.onchange = input.onpointerup = () => {
      const chosen = held;
      held = null;
      if (chosen) send({ dials: chosen });
    };
    return () => {
      const most = Math.floor(model.get("_reach") / step + TINY);
      Object.assign(input, { min: -most, max: most, value: Math.round(dials()[k] / step) });
      input.setAttribute("aria-valuetext", number(dials()[k]));
      reading.textContent = `${number(dials()[k])} × ${NAMES[k]}`;
    };
  }

  const sliders = hasDials ? columns.map(slider) : [];
  if (across) control("Edge-on", lookAlongThePlane);
  control("Restart", () => {
    view = [setup.view[0] + 2 * Math.PI * Math.round((view[0] - setup.view[0]) / (2 * Math.PI)), setup.view[1]];
    if (hasDials) send({});
    update(400);
  });

  const glide = glider(([turned, tilted, ...between]) => {
    svg.innerHTML = canvas(1, EDGE, lettering()).draw(spaceScene(setup, between, [turned, tilted]).shapes);
  });

  function update(milliseconds) {
    const now = spaceScene(setup, dials(), view);
    if (across && Math.abs(dot(across, camera(view)[2])) < 0.01) now.status = `${hasDials ? "The plane" : "The face of a₁ and a₂"} is edge-on. ${hasDials ? now.status : ""}`;
    say(now);
    for (const refresh of sliders) refresh();
    glide([...view, ...dials()], milliseconds);
  }

  update();
  onResize(update);
  for (const name of ["_moved", "_reach"]) model.on(`change:${name}`, () => update(110));
}
