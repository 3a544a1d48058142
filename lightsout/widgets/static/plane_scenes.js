// What a plane shows and says: the browser's copy of drawing/plane_scenes.py.
// A scene takes its vectors as [name, [x, y]], in order.

const ORIGIN = [0, 0];
const MARGIN = 1.125; // the picture's edge, as a multiple of the reach
const LETTER_F = [[1, 1], [2, 1], [2, 4], [4, 4], [4, 5], [2, 5], [2, 7], [6, 7], [6, 8], [1, 8]].map((corner) => scaled(1 / 4, corner));
const [ORBIT_STEPS, ORBIT_POWER] = [20, "A²⁰"];

const applied = (matrix, x) => matrix.map((row) => dot(row, x));
const withColumns = (a, b) => [[a[0], b[0]], [a[1], b[1]]];
const sumOf = (first, second) => (second.startsWith("−") ? `${first} − ${second.slice(1)}` : `${first} + ${second}`);
const arrowsOf = (vectors, ...colours) => vectors.map(([name, tip], i) => shape("arrow", [ORIGIN, tip], colours[i], name));
const keyOf = (shapes) => shapes.map(([, points, colour, label]) => [`${label} = ${entries(points.at(-1))}`, colour]);

function times(factor, name) {
  const size = number(Math.abs(factor));
  return (factor < -TINY ? "−" : "") + (size === "1" ? "" : size.includes("/") ? `(${size})` : size) + name;
}

function cross(a, b) {
  const area = a[0] * b[1] - a[1] * b[0];
  return Math.abs(area) > TINY ? area : 0;
}

function slantedGrid(a, b, reach) {
  if (!cross(a, b)) return [a, b].filter((each) => !isZero(each)).slice(0, 1).map((each) => shape("line", [ORIGIN, each], FAINT));
  const rules = [];
  for (const [along, across, colour] of [[a, b, PRESS], [b, a, WEIGHT]]) {
    const count = Math.floor((MARGIN * reach * (Math.abs(along[0]) + Math.abs(along[1]))) / Math.abs(cross(a, b)) + TINY);
    const every = Math.ceil(count / 30) || 1;
    const most = Math.floor(count / every);
    for (let k = -most; k <= most; k++) rules.push(shape("rule", [scaled(k * every, across), along], colour));
  }
  return rules;
}

const SCENES = {
  map(vectors, _, reach) {
    const [[, a], [, b]] = vectors;
    const [matrix, arrows, area] = [withColumns(a, b), arrowsOf(vectors, PRESS, WEIGHT), cross(a, b)];
    const letters = [shape("sheet", LETTER_F, FAINT), shape("polygon", LETTER_F.map((corner) => applied(matrix, corner)), LIT)];
    let status = "The whole plane is squashed on to one line.";
    if (area) status = area > 0 ? "The F is the right way round." : "The F is mirrored.";
    else if (isZero(matrix.flat())) status = "The whole plane goes to the origin.";
    return { shapes: [...slantedGrid(a, b, reach), ...letters, ...arrows], key: keyOf(arrows), status, matrix };
  },

  image([[name, x]], matrix) {
    const moved = applied(matrix, x);
    const arrows = arrowsOf([[name, x], [`A${name}`, moved]], PRESS, LIT);
    const key = keyOf(arrows);
    if (isZero(x)) return { shapes: arrows, key, status: `${name} is the zero vector, which has no line.`, matrix };
    const isFound = !cross(x, moved);
    const status = isFound ? `They line up: A${name} = ${times(dot(x, moved) / dot(x, x), name)}.` : `A${name} is off the line of ${name}.`;
    const line = isFound ? shape("line", [ORIGIN, x], GREEN) : shape("dashed line", [ORIGIN, x], PRESS);
    if (dot(moved, moved) > dot(x, x) - TINY) arrows.reverse(); // the shorter goes on top
    return { shapes: [line, ...arrows], key, status, isFound, matrix };
  },

  area(vectors) {
    const [[first, a], [second, b]] = vectors;
    const [size, arrows] = [cross(a, b), arrowsOf(vectors, PRESS, WEIGHT)];
    const way = `${first} turns ${size > 0 ? "anticlockwise" : "clockwise"} to ${second}`;
    const status = `Signed area ${number(size)}: ${size ? way : "the parallelogram is flat"}.`;
    const parallelogram = shape("polygon", [ORIGIN, a, plus(a, b), b], size > 0 ? LIT : size ? VIOLET : FAINT);
    return { shapes: [parallelogram, ...arrows], key: keyOf(arrows), status, matrix: withColumns(a, b) };
  },

  coordinates(vectors, _, reach) {
    const [[first, p], [second, q], [name, v]] = vectors;
    const [shapes, arrows] = [slantedGrid(p, q, reach), arrowsOf(vectors, PRESS, WEIGHT, LIT)];
    let status = `${first} and ${second} lie on one line, so they are no basis.`;
    if (cross(p, q)) {
      const [s, t] = [cross(v, q) / cross(p, q), cross(p, v) / cross(p, q)];
      shapes.push(shape("dashed", [ORIGIN, scaled(s, p)], PRESS), shape("dashed", [scaled(s, p), v], WEIGHT));
      status = `${name} = ${sumOf(times(s, first), times(t, second))}, so its coordinates are ${entries([s, t])}.`;
    }
    return { shapes: [...shapes, ...arrows], key: keyOf(arrows), status };
  },

  shadow(vectors, _, reach) {
    const [[along, u], [name, b]] = vectors;
    const arrows = arrowsOf(vectors, PRESS, LIT);
    if (isZero(u)) return { shapes: arrows, key: keyOf(arrows), status: `${along} is the zero vector, which has no line.` };
    const factor = dot(u, b) / dot(u, u);
    const foot = scaled(factor, u);
    const [leftover, cast] = [minus(b, foot), shape("point", [foot], GREEN, "shadow")];
    const shapes = [shape("dashed line", [ORIGIN, u], PRESS), shape("segment", [ORIGIN, foot], GREEN)];
    let status = `${name} is on the line, so it is its own shadow.`;
    if (!isZero(leftover)) {
      const back = scaled(((factor > TINY ? -1 : 1) * reach) / 14, unitVector(u));
      const up = scaled(reach / 14, unitVector(leftover));
      shapes.push(shape("thin", [plus(foot, back), plus(plus(foot, back), up), plus(foot, up)], INK), shape("segment", [foot, b], WEIGHT));
      status = `The shadow is ${times(factor, along)}. The leftover is at right angles to ${along}.`;
    }
    const key = [...keyOf([...arrows, cast]), [`leftover = ${entries(leftover)}`, WEIGHT]];
    return { shapes: [...shapes, ...arrows, cast], key, status };
  },

  fit(vectors) {
    const points = vectors.map(([name, point]) => shape("point", [point], PRESS, name));
    const [x, y] = [0, 1].map((i) => vectors.map(([, point]) => point[i]));
    const mean = (list) => list.reduce((sum, each) => sum + each) / list.length;
    const spread = x.map((each) => each - mean(x));
    if (isZero(spread)) return { shapes: points, key: keyOf(points), status: "The points all have the same x, so no one line fits best." };
    const slope = dot(spread, y) / dot(spread, spread);
    const height = mean(y) - slope * mean(x);
    const fitted = x.map((each) => height + slope * each);
    const misses = x.map((at, i) => shape("segment", [[at, y[i]], [at, fitted[i]]], WEIGHT));
    const key = [...keyOf(points), [`y = ${sumOf(number(height), times(slope, "x"))}`, LIT]];
    const status = `The squares of the misses add up to ${number(dot(minus(y, fitted), minus(y, fitted)))}.`;
    return { shapes: [shape("line", [[0, height], [1, slope]], LIT), ...misses, ...points], key, status };
  },

  orbit(vectors, matrix, reach) {
    const [[name, x]] = vectors;
    const path = [x];
    for (let k = 0; k < ORBIT_STEPS; k++) path.push(applied(matrix, path.at(-1)));
    const end = largest(path.at(-1)) < 1000 ? `about ${entries(path.at(-1), decimal)}` : "far off the grid";
    const near = path.filter((point) => largest(point) < 1000 * reach);
    const named = [shape("point", [path[1]], LIT, `A${name}`), shape("dot", [path[2]], LIT, `A²${name}`)];
    const start = arrowsOf(vectors, PRESS);
    const dots = near.slice(3).map((point) => shape("dot", [point], LIT));
    return { shapes: [shape("thin", near, FAINT), ...dots, ...start, ...named], key: keyOf([...start, ...named]), status: `${ORBIT_POWER}${name} is ${end}.`, matrix };
  },
};
