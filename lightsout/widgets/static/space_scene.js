// The browser's copy of `space_scene`, in drawing/space_scene.py. Python sends all that stands still.

const [NAMES, COLUMN_COLOURS] = [["a₁", "a₂", "a₃"], [PRESS, WEIGHT, VIOLET]];
const [EDGE, EYE] = [1.3, 7]; // the picture's edge and the eye's distance, in radii

// The directions right, up and towards the eye, for a turn about the z-axis and a tilt.
function camera([turn, tilt]) {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return [[-sin, cos, 0], [-Math.sin(tilt) * cos, -Math.sin(tilt) * sin, Math.cos(tilt)], [Math.cos(tilt) * cos, Math.cos(tilt) * sin, Math.sin(tilt)]];
}

function verdict(point, target, foot) {
  if (!target) return { status: "Move the dials, and see where the point can go." };
  if (isZero(minus(point, target))) return { status: "The dials reach the target.", isFound: true };
  const away = `The point is ${decimal(Math.hypot(...minus(point, target)))} from the target.`;
  return foot && isZero(minus(point, foot)) ? { status: `${away} No dials get nearer.`, isFound: true } : { status: away };
}

function spaceScene(setup, dials, view) {
  const { columns, target, foot, across, hasDials } = setup;
  const shapes = [...setup.shapes];
  const key = columns.map((column, k) => [`${NAMES[k]} = ${entries(column)}`, COLUMN_COLOURS[k]]);
  if (target) key.push([`target = ${entries(target)}`, GREEN]);
  let { radius } = setup;
  let said = { status: "Turn the box to see it from every side." };
  if (hasDials) {
    let point = [0, 0, 0];
    columns.forEach((column, k) => {
      const next = plus(point, scaled(dials[k], column));
      shapes.push(shape("dashed", [point, next], COLUMN_COLOURS[k]));
      radius = Math.max(radius, Math.hypot(...next) / 1.1);
      point = next;
    });
    const below = [point[0], point[1], 0];
    shapes.push(shape("dashed", [below, point], ZERO), shape("dot", [below], ZERO), shape("point", [point], LIT));
    key.push([`the dials make ${entries(point)}`, LIT]);
    said = verdict(point, target, foot);
  }

  const ways = camera(view);
  const facing = across ? scaled(dot(across, ways[2]), across) : [0, 0, 0];
  const isBehind = ([, points]) => dot(points.reduce(plus), facing) / points.length < -radius / 1000;
  const farFirst = [...setup.floor, ...shapes.filter(isBehind), ...setup.sheet, ...shapes.filter((each) => !isBehind(each))];
  function seen(point) {
    const [x, y, near] = ways.map((way) => dot(way, point) / radius);
    return scaled(1 / (1 - near / EYE), [x, y]);
  }
  const centred = (point) => minus(seen(point), seen(setup.centre));
  return { shapes: farFirst.map(([kind, points, colour, label]) => shape(kind, points.map(centred), colour, label)), key, ...said };
}
