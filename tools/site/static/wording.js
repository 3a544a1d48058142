// The ways in which a reader may write what the course writes otherwise.

// Each line is one thing, under its several names.
const OTHER_NAMES = [
  "null space, kernel, nul, ker",
  "column space, range, image, col",
  "reduced row echelon form, reduced echelon form, reduced form, rref",
  "echelon form, row echelon form, ref",
  "elimination, row reduction, row reduce, Gaussian elimination, Gauss Jordan, Gauss Jordan elimination",
  "one to one, injective, injection, 1 to 1",
  "onto, surjective, surjection",
  "invertible, nonsingular, bijective",
  "linear map, linear transformation, linear operator, linear function",
  "dot product, inner product, scalar product",
  "orthogonal, perpendicular",
  "length, norm, magnitude",
  "determinant, det",
  "dimension, dim",
  "adjugate, adjoint",
  "cofactor expansion, Laplace expansion, cofactor",
  "eigenvalue, characteristic value, characteristic root",
  "characteristic polynomial, characteristic equation",
  "basis of eigenvectors, eigenbasis",
  "diagonalise, eigendecomposition",
  "QR factorisation, QR decomposition",
  "least squares, regression, linear regression, best fit, line of best fit",
  "steady state, stationary distribution, equilibrium",
  "stochastic matrix, transition matrix, Markov matrix",
  "rank nullity, rank theorem, dimension theorem",
  "basic variable, pivot variable, leading variable",
  "pivot, leading entry, leading one",
  "left null space, cokernel",
  "modulo 2, mod 2, xor, exclusive or",
  "modulo, mod, modular arithmetic",
  "field, finite field, Galois field",
  "gcd, greatest common divisor, highest common factor, hcf",
  "matrix, matrices",
  "basis, bases",
  "node, vertex, vertices",
  "anticlockwise, counterclockwise",
].map((line) => line.split(", "));

const SPELLINGS = [["our", "or"], ["is", "iz"], ["ys", "yz"], ["tre", "ter"], ["grey", "gray"], ["practis", "practic"]];
// A spelling that varies, or else one character. "Four" is not "for".
const PIECE = /(?<=...)(ou?r|[iy][sz]|tre|ter)|gr[ae]y|practi[sc]|./gu;
const ENDING = /(?<=\p{L}{4})(ations?|ability|able|ence|ent|ity|ing|ly|(?<!tr)e[ds]?|(?<![is])s)$/u;
const GAP = "[- –_.()'’]{0,2}"; // so "nullspace" is "null space", and "gf2" is "GF(2)"

const wordsIn = (text) => text.toLowerCase().replaceAll("×", "x").match(/\d+\.\d+|[\p{L}\p{N}]+/gu) ?? [];

// The source of a regular expression for a phrase, however it is spelt, spaced or inflected.
function patternFor(phrase) {
  const stem = wordsIn(phrase).map((word, i, all) => (i === all.length - 1 ? word.replace(ENDING, "") : word)).join("");
  const spaced = (letters) => [...letters].map((letter) => ({ ".": "\\.", x: "[x×]" })[letter] ?? letter).join(GAP);
  const pieces = stem.match(PIECE).map((piece) => SPELLINGS.find((ways) => ways.includes(piece)) ?? [piece]);
  const ending = /\p{L}{4}$/u.test(stem) ? "\\p{L}*" : "s?";
  const letters = pieces.map((ways) => `(?:${ways.map(spaced).join("|")})`);
  // Digits stay together: lesson 12 is not exercise 1.2.
  const joined = letters.reduce((all, next, i) => all + (/\d\d/.test(pieces[i - 1][0] + pieces[i][0]) ? "" : GAP) + next);
  return `(?<![\\p{L}\\p{N}'’])${joined}${ending}(?![\\p{L}\\p{N}])`;
}

// "Ex. 5-2" and "5.2" ask for an exercise, and "chapter 07" and "7" for a lesson.
function asNumbered(query) {
  const exercise = query.match(/^(?:(?:ex|exercise|problem|question|q)\.? *(\d+)[.,\- ]|(\d+)\.)(\d+)\.?$/i);
  const lesson = query.match(/^(?:lesson|chapter|ch|unit|notebook)?\.? *(\d+)\.?$/i);
  if (exercise) return `exercise ${Number(exercise[1] ?? exercise[2])}.${Number(exercise[3])}`;
  return lesson ? `lesson ${Number(lesson[1])}` : query;
}

// Tests for a phrase: whether a text has it, and whether a name is just that. Its other names count for less.
function readingsOf(phrase) {
  const reading = (words, weight) => {
    const source = patternFor(words);
    return { source, weight, within: new RegExp(source, "iu"), whole: new RegExp(`^(?:the )?${source}\\)?$`, "iu") };
  };
  const own = reading(phrase, 1);
  const isSame = (name) => wordsIn(name).join("") === wordsIn(phrase).join("").replace(/s$/, "") || own.whole.test(name);
  const others = OTHER_NAMES.filter((names) => names.some(isSame)).flat();
  return [own, ...others.map((name) => reading(name, 0.7))];
}
