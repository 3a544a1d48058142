// Shapes, their SVG, and the numbers beside them: the browser's copy of drawing/shapes.py.

const TINY = 1e-9; // less than this is rounding error

const plus = (a, b) => a.map((entry, i) => entry + b[i]);
const minus = (a, b) => a.map((entry, i) => entry - b[i]);
const scaled = (factor, a) => a.map((entry) => factor * entry);
const dot = (a, b) => a.reduce((sum, entry, i) => sum + entry * b[i], 0);
const largest = (a) => Math.max(...a.map(Math.abs));
const isZero = (a) => largest(a) < TINY;
const unitVector = (a) => scaled(1 / (Math.hypot(...a) || 1), a);
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const shape = (kind, points, colour, label = "") => [kind, points, colour, label];

// A fraction if it is one, but for rounding error, and otherwise two decimals.
function number(value) {
  for (let below = 1; below < 10000; below++) {
    const above = Math.round(value * below);
    if (Math.abs(value * below - above) < 1e-7) return `${above}${below > 1 ? `/${below}` : ""}`.replace("-", "−");
  }
  return decimal(value);
}

function decimal(value) {
  return `${Math.floor(value * 100 + 0.5 + 1e-7) / 100}`.replace("-", "−");
}

function entries(vector, write = number) {
  return `(${vector.map(write).join(", ")})`;
}

// A square, SIDE pixels wide, that shows `reach` each way and a margin, out to `edge`.
function canvas(reach, edge, lettering = 13) {
  const unit = SIDE / (2 * edge);
  const spot = ([x, y]) => [SIDE / 2 + unit * x, SIDE / 2 - unit * y];
  const path = (points, style, close = "") => `<path d="M${points.flatMap(spot).map((at) => at.toFixed(1)).join(" ")}${close}" ${style}/>`;

  function grid(square) {
    const squares = Math.floor(edge / square);
    const far = (squares + 1) * square;
    const both = (at, style) => path([[at, -far], [at, far]], style) + path([[-far, at], [far, at]], style);
    let drawn = "";
    for (let k = squares; k >= -squares; k--) if (k) drawn += both(k * square, `stroke="${DARK}"`);
    return drawn + both(0, `stroke="${FAINT}"`);
  }

  function drawOne([kind, points, colour]) {
    const style = STYLES[kind].replace(/\{0?\}/g, colour);
    if (["line", "dashed line", "rule"].includes(kind)) {
      const [point, direction] = points;
      const far = scaled(2 * reach + Math.abs(point[0]) + Math.abs(point[1]), unitVector(direction));
      return path([minus(point, far), plus(point, far)], style);
    }
    if (kind === "arrow") {
      const [tail, tip] = points;
      const back = scaled(9 / unit, unitVector(minus(tip, tail)));
      const [neck, barb] = [minus(tip, back), [0.4 * back[1], -0.4 * back[0]]];
      return path([tail, neck], style) + path([tip, plus(neck, barb), minus(neck, barb)], `fill="${colour}"`, "z");
    }
    if (kind === "point" || kind === "dot") return path(points, style, "h.01");
    if (kind === "diamond") return path([[10, 0], [0, 10], [-10, 0], [0, -10]].map((corner) => plus(points[0], scaled(1 / unit, corner))), style, "z");
    return path(points, style, style.includes("fill-opacity") ? "z" : "");
  }

  // Each goes on the far side of its point, or as near to that as there is room.
  function labels(shapes) {
    const named = shapes.filter(([, , , label]) => label);
    const tips = named.map(([, points]) => points.at(-1));
    const spots = tips.map((tip) => spot(scaled(1 / Math.max(1, largest(tip) / edge), tip)));
    const taken = spots.map((at) => [...at, 6]);
    return named.map(([kind, , colour, label], i) => {
      const half = ((4.2 * lettering) / 13) * [...label].length + 2;
      const outward = (largest(tips[i]) > TINY * edge ? Math.atan2(tips[i][1], tips[i][0]) : -2.4) + (kind === "arrow" ? 0.7 : 0);
      const beside = (angle, gap) => [clamp(spots[i][0] + (half + gap) * Math.cos(angle), half, SIDE - half), clamp(spots[i][1] - (6 + gap) * Math.sin(angle), 8, SIDE - 8)];
      const places = [15, 30].flatMap((gap) => [0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4, 3.1].map((turn) => beside(outward + turn, gap)));
      const isClear = ([x, y]) => taken.every(([atX, atY, room]) => Math.abs(x - atX) > half + room || Math.abs(y - atY) > lettering);
      const [x, y] = places.find(isClear) ?? places[0];
      taken.push([x, y, half]);
      const words = label.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
      return `<g fill="${colour}" font-size="${lettering}"><text x="${x.toFixed(1)}" y="${y.toFixed(1)}" dy=".35em">${words}</text></g>`;
    });
  }

  return { spot, grid, draw: (shapes) => [...shapes.map(drawOne), ...labels(shapes)].join("") };
}
