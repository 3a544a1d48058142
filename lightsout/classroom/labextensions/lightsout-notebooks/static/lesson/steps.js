// A lesson as steps for a projector: where it breaks, and how large each step can be.
// A piece is a paragraph, a block or a whole cell. A step has pieces of its `own`, others that are
// `kept` on the screen from the step before, and the `code` that leads up to it and shows nothing.

import { hasTag, isAnswer, isCode, sourceOf } from "./cells.js";

const ONE_IDEA = 360; // letters; paragraphs that come to no more than this share a step
const FULL_SCREEN = 800;
// For a cell whose output has been cleared.
const SHOWS_SOMETHING = /^(\w+ = )?lo\.(play|widgets\.[A-Z])|^(print\(|lo\.(show|draw|replay|plots|practice))(?!.*\.save\()/m;
const BLOCKS = { "lo-predict": "predict", "lo-exercise": "exercise", "lo-theorem": "theorem", "lo-recipe": "theorem" };

// What would be recorded as the learner's work, so that only they may run it.
export const isWork = (cell) => isAnswer(cell) || (isCode(cell) && /^(?!assert ).*\b(lo\.check\(|homework\.)/m.test(sourceOf(cell)));
export const isPicture = ({ kind }) => kind === "picture" || kind === "outcome";

function kindOfCell(cell) {
  if (hasTag(cell, "tick") || hasTag(cell, "progress")) return null;
  if (isWork(cell)) return "work";
  if (!isCode(cell)) return "words";
  if (hasTag(cell, "prediction")) return "outcome";
  return cell.model.outputs.length || SHOWS_SOMETHING.test(sourceOf(cell)) ? "picture" : "code";
}

function kindOfProse(cell, node) {
  if (hasTag(cell, "hint") || hasTag(cell, "solution")) return "help";
  if (node.matches("h1, h2")) return node.localName === "h1" ? "title" : "section";
  if (node.matches("h3, h4, .lo-proof > :first-child")) return node.localName === "p" ? "proof" : "heading";
  const isSequel = node.matches("ul, ol, table, pre") || /^(\$\$|\p{Ll})/u.test(node.textContent) || node.firstChild?.localName === "mjx-container" && node.firstChild.hasAttribute("display");
  return BLOCKS[[...node.classList].find((name) => name in BLOCKS)] ?? (isSequel ? "sequel" : "words");
}

function piecesOf(cell) {
  if (cell.model.type !== "markdown") return [{ cell, node: cell.node, kind: kindOfCell(cell), weight: 0 }].filter(({ kind }) => kind);
  const nodes = [...cell.renderer.node.children].flatMap((node) => (node.matches(".lo-recap, .lo-proof") ? [...node.children] : [node]));
  const weigh = (node) => node.textContent.length + 50 * node.querySelectorAll("tr, li").length + 120 * node.querySelectorAll("mjx-container[display]").length;
  const isSeen = (node) => node.textContent.trim() || node.matches("img, :has(img, svg)");
  return nodes.filter(isSeen).map((node) => ({ cell, node, kind: kindOfProse(cell, node), weight: weigh(node) }));
}

const find = (pieces, ...kinds) => pieces.find(({ kind }) => kinds.includes(kind));
const weightOf = (pieces) => pieces.reduce((sum, { weight }) => sum + weight, 0);

// Whether a piece goes on the same screen as those just before it, which themselves come after `earlier`.
// The words after a picture are mostly about that picture, and those after an outcome always are.
function follows(earlier, pieces, piece) {
  const isLight = weightOf([...pieces, piece]) <= ONE_IDEA;
  const isProse = pieces.every(({ kind }) => ["words", "sequel", "heading"].includes(kind));
  const isLeadIn = pieces.at(-1).kind === "heading" || (isProse && isLight);
  switch (piece.kind) {
    case "help":
      return true;
    case "work":
      return !find(pieces, "work");
    case "picture":
      return !find(pieces, "picture", "outcome", "work") && !(isProse && earlier?.kind === "outcome");
    case "sequel":
      return !find(pieces, "picture", "outcome", "work");
    case "words":
      if (find(pieces, "title")) return pieces.at(-1).cell === piece.cell;
      return find(pieces, "predict") && !find(pieces, "picture") ? isLight : isLeadIn;
    case "predict": // which means little without the words that set it up
      return isProse && weightOf([...pieces, piece]) <= FULL_SCREEN;
    case "theorem":
    case "exercise":
      return isLeadIn && !(earlier && isPicture(earlier));
    default:
      return false;
  }
}

// What stays on the screen: a question with its outcome, a theorem with its proof, and a picture with the talk about it.
function keptFrom(before, own, cells) {
  const shown = [...before.kept, ...before.own];
  const [first] = own;
  if (first.kind === "outcome") return shown.filter(({ kind }) => kind === "predict");
  if (first.kind === "picture") return find(shown, "work") ? [] : shown.filter((piece) => !isPicture(piece));
  if (own.some(isPicture) || find(own, "work", "theorem", "heading") || find(shown, "work")) return [];
  if (first.kind === "proof") return shown.filter((piece) => piece.kind === "theorem" && weightOf([piece, ...own]) <= FULL_SCREEN);
  // The words may need the room, or have moved on to a formula or table of their own.
  const standsAlone = weightOf(own) > FULL_SCREEN || (find(own, "sequel") && !before.own.some(isPicture));
  const pictures = shown.filter((piece) => isPicture(piece) && !standsAlone && cells[cells.indexOf(piece.cell) + 1] === first.cell);
  const isAfterthought = weightOf(own) <= ONE_IDEA / 3 && first.kind === "words" && before.own.at(-1).cell === first.cell;
  return pictures.length || !isAfterthought || weightOf([...shown, ...own]) > FULL_SCREEN ? pictures : shown;
}

// Every Markdown cell must have been rendered.
export function stepsOf(cells) {
  const steps = [];
  let [heading, step, code] = [null, null, []];
  for (const piece of cells.flatMap(piecesOf)) {
    if (piece.kind === "section") [heading, step] = [piece.node, null];
    // Never with a question, which it might answer.
    else if (piece.kind === "code") (step && !find(step.own, "picture", "outcome", "work", "predict") ? step.code : code).push(piece);
    else {
      const earlier = steps.at(-2)?.heading === heading ? steps.at(-2).own.at(-1) : null;
      if (!step || !follows(earlier, step.own, piece)) steps.push((step = { heading, own: [], kept: [], code: code.splice(0) }));
      step.own.push(piece);
      if (piece.kind === "title") [heading, step.heading] = [piece.node, null];
    }
  }
  steps.forEach((each, place) => {
    const before = steps[place - 1];
    if (before?.heading === each.heading || (before && each.own[0].kind === "outcome")) each.kept = keptFrom(before, each.own, cells);
  });
  return steps;
}

// How far words and pictures may shrink from their full size. A step that is still too tall scrolls.
const [LEAST_WORDS, LEAST_PICTURE] = [0.66, 0.5];
const WIDE_THINGS = ".lo-in-step :is(.jp-OutputArea-output, mjx-container[display]), table.lo-in-step";

// The largest number from 0 to 1 that passes, or 0.
function largest(passes) {
  if (passes(1)) return 1;
  let [low, high] = [0, 1];
  for (let tries = 0; tries < 4; tries++) {
    const middle = (low + high) / 2;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}

export const overflows = ({ outerNode, viewportNode }) => viewportNode.offsetHeight > outerNode.clientHeight + 1;

// Puts the picture below the words or beside them, whichever lets both be larger.
// By CSS's zoom, which unlike a transform lays text out again.
export function fit(notebook) {
  const { viewportNode: stage } = notebook;
  const full = Math.max(1, Math.min(innerHeight / 460, innerWidth / 680));
  const picture = stage.querySelector(":scope > .lo-step-picture");
  const zoom = (least, share) => full * (least + (1 - least) * share);
  // Before zooming, that is. A picture that has had to wrap or shrink has gained nothing.
  const isAsTall = (height) => Math.abs(picture.offsetHeight / height - 1) < 0.1;

  function fits(isBeside, pictureShare, wordsShare = pictureShare) {
    stage.classList.toggle("lo-step-beside", isBeside);
    stage.style.setProperty("--picture-zoom", zoom(LEAST_PICTURE, pictureShare));
    stage.style.setProperty("--words-zoom", Math.max(1, zoom(LEAST_WORDS, wordsShare)));
    return !overflows(notebook) && [...stage.querySelectorAll(WIDE_THINGS)].every((node) => node.scrollWidth <= node.clientWidth + 2);
  }

  let [isBeside, share] = [false, largest((each) => fits(false, each))];
  if (picture && share < 0.9 && innerWidth > innerHeight && stage.querySelector(":scope > .lo-in-step:not(.lo-step-picture)")) {
    const didFit = fits(false, share);
    const height = picture.offsetHeight;
    const fitsBeside = (each) => fits(true, each, 0) && isAsTall(height);
    const shareBeside = largest(fitsBeside);
    if (fitsBeside(shareBeside) && (shareBeside > share || !didFit)) [isBeside, share] = [true, shareBeside];
  }
  const wordsShare = largest((each) => fits(isBeside, share, each));
  fits(isBeside, share, wordsShare);
  if (share < 1 || !picture?.querySelector(".jp-OutputArea-output :is(img, svg, .lo-card)")) return;
  // A small picture grows into the room that is left.
  const height = picture.offsetHeight;
  fits(isBeside, 1 + largest((more) => fits(isBeside, 1 + more, wordsShare) && isAsTall(height)), wordsShare);
}
