// The game round the board. Its whole state is `start` and `history`; Python supplies `advice`.

function mountGame(el, model, hasKernel) {
  const get = (name) => model.get("_" + name);
  const { wiring, states, targets, goal, ownGoal, goalPicture, litOnly, kept, hidePar, lightLayout, buttonLayout } = get("setup");
  const names = (buttonLayout ?? lightLayout).names;
  const card = element(el, "div", "lo-card lo-game");
  const score = element(card, "div", "lo-score");
  const counter = element(score, "span", "lo-counter");
  if (goalPicture) element(score, "img", "", goalPicture);
  const parLabel = element(score, "span", "lo-par");

  // In a free wiring the buttons are a second board, and the lights can only be edited.
  const pickLight = (i) => (editing ? editLight(i) : buttonLayout || press(i));
  const hoverButton = (i) => lamps.outline(i === null || !allowed(i) ? [] : wiring[i]);
  const hoverLight = (i) => (editing && i !== null ? lamps.outline([i]) : hoverButton(buttonLayout ? null : i));
  const lamps = boardView(card, lightLayout, pickLight, hoverLight);
  const buttons = buttonLayout && boardView(card, buttonLayout, press, hoverButton);
  const status = element(card, "div", "lo-status", { role: "status" });
  const bar = element(card, "div", "lo-controls");
  let editing = false;
  let help = null;
  let isSending = false; // between two changes that belong together
  let edits = []; // the game before each edit, and the board that the edit made

  function send(changes) {
    if (help === "hint") help = null;
    isSending = true;
    for (const [name, value] of Object.entries(changes)) model.set("_" + name, value);
    isSending = false;
    // A busy kernel holds back saved changes, but not messages: the check must see every move.
    if (kept && hasKernel) model.send({ _history: get("history") });
    model.save_changes();
    update();
  }

  function lightsNow() {
    const lights = [...get("start")];
    for (const button of get("history")) {
      for (const i of wiring[button]) lights[i] = (lights[i] + 1) % states;
    }
    return lights;
  }

  function allowed(i) {
    return !litOnly || lightsNow()[i] > 0;
  }

  function press(i) {
    if (!allowed(i)) return void (status.textContent = `${names[i]} is dark. Press a lit one.`);
    send({ history: [...get("history"), i] });
    if (card.matches(".lo-won")) markTheWin();
  }

  // Only a press does this, so a game that comes back already won is at rest.
  function markTheWin() {
    card.classList.add("lo-just-won");
    setTimeout(() => card.classList.remove("lo-just-won"), 1000);
    if (card.matches(".lo-starred")) celebrate(card.querySelector(".lo-frame"));
  }

  function editLight(i) {
    const start = lightsNow();
    start[i] = (start[i] + 1) % states;
    edits.push({ before: { start: get("start"), history: get("history") }, made: `${start}` });
    send({ history: [], start });
  }

  function takeBack() {
    if (get("history").length) send({ history: get("history").slice(0, -1) });
    else if (edits.length) send(edits.pop().before);
  }

  const control = (label, action) => button(bar, label, () => (action(), update()));

  function ask(kind) {
    help = help === kind ? null : kind;
    editing = false;
  }

  const undo = control("Undo", takeBack);
  const restart = control("Restart", () => send({ history: [] }));
  const deal = control("New board", () => {
    ask(null);
    model.send("new board");
  });
  const hint = control("Hint", () => ask("hint"));
  const solution = control("Solution", () => ask("solution"));
  const edit = control("Edit", () => {
    editing = !editing;
    help = null;
  });
  if (kept || !hasKernel) for (const each of [deal, edit]) each.remove();
  if (!hasKernel) element(card, "div", "lo-note").textContent = "A saved copy: Python cannot see these presses.";

  // The buttons still to press, or a sentence on why there is no telling.
  function advise({ start, plan, after, excuse }, history) {
    if (`${start}` !== `${get("start")}`) return "Waiting for Python.";
    if (!plan && (!litOnly || `${after}` === `${history}`)) return excuse;
    if (litOnly) {
      if (plan && `${plan.slice(0, history.length)}` === `${history}`) return plan.slice(history.length);
      return "Waiting for Python.";
    }
    // The plan solves the starting board, so what is left of it solves this one.
    const left = counts(plan);
    for (const i of history) left[i] = (left[i] + states - 1) % states;
    return left.flatMap((count, i) => Array(count).fill(i));
  }

  function counts(list) {
    const tally = names.map(() => 0);
    for (const i of list) tally[i]++;
    return tally;
  }

  function refutation(weights, lights) {
    const [sum, needed] = [lights, targets[0]].map((board) => weights.reduce((total, weight, i) => total + weight * board[i], 0));
    if (states > 2) return `No solution. The weighted sum stays ${sum % states} modulo ${states}. A win needs ${needed % states}.`;
    return `No solution. Lit diamonds: ${sum}, always ${sum % 2 ? "odd" : "even"}. A win needs ${needed}.`;
  }

  function parWords({ par, proved }) {
    if (par !== null) return `${proved ? "Par" : "Best found"} ${par}`;
    return proved ? "No solution" : "Par unknown";
  }

  function update() {
    const [lights, history, advice] = [lightsNow(), get("history"), get("advice")];
    const isCurrent = `${advice.start}` === `${get("start")}`;
    const { par, witness } = isCurrent ? advice : { par: null, witness: [] };
    if (edits.at(-1)?.made !== `${get("start")}`) edits = [];
    const weights = help === "solution" ? witness : [];
    const reached = targets.some((target) => `${lights}` === `${target}`);
    const won = reached && history.length > 0 && par !== 0;
    const isPar = won && par !== null && advice.proved && history.length <= par;
    const presses = (n) => `${n} ${n === 1 ? "press" : "presses"}`;
    // A board that starts at its target is for trying things out, and has no par to beat.
    const isFree = targets.some((target) => `${get("start")}` === `${target}`);
    const made = () => counts(history).flatMap((count, i) => Array(count % states).fill(i));
    const todo = help && isFree ? made() : help && !reached ? advise(advice, history) : [];
    const shown = typeof todo === "string" ? [] : help === "hint" ? todo.slice(0, 1) : todo;
    const rings = counts(litOnly && !isFree ? shown.slice(0, 1) : shown);
    lamps.paint({ lights, weights, presses: buttons ? [] : rings });
    buttons?.paint({ presses: rings });

    let message = ownGoal || (isFree ? "Press any square." : goal);
    if (editing) message = "Editing: a click changes one light.";
    else if (won) {
      const verdict = isPar ? "That is par." : par !== null && advice.proved ? `Par is ${par}.` : "";
      message = `Solved in ${presses(history.length)}. ${verdict}`;
    } else if (reached && history.length) message = `Back after ${presses(history.length)}.`;
    else if (weights.length) message = refutation(weights, lights);
    else if (typeof todo === "string") message = todo;
    else if (help && !isFree) message = `Press ${shown.slice(0, 15).map((i) => names[i]).join(" ")}${shown.length > 15 ? " and more" : ""}.`;

    status.textContent = message;
    counter.textContent = presses(history.length);
    parLabel.textContent = isCurrent && !isFree && !(hidePar && !edits.length) ? parWords(advice) : "";
    card.classList.toggle("lo-won", won && !editing);
    card.classList.toggle("lo-starred", isPar && !editing);
    card.classList.toggle("lo-editing", editing);
    undo.setAttribute("aria-disabled", !history.length && !edits.length);
    restart.setAttribute("aria-disabled", !history.length);
    hint.hidden = isFree;
    solution.textContent = isFree ? "My presses" : "Solution";
    hint.setAttribute("aria-pressed", help === "hint");
    solution.setAttribute("aria-pressed", help === "solution");
    edit.setAttribute("aria-pressed", editing);
  }

  update();
  if (hasKernel) for (const name of ["start", "history", "advice"]) model.on("change:_" + name, () => isSending || update());
}
