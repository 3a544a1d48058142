// A whole paper. Each answer goes to Python as it is typed, to be kept, and comes back as it was read.

function render({ el, model }) {
  const panel = answeringCard(el, "lo-exam");
  const send = (action, ...values) => model.send({ action, values, seed: model.get("_paper").seed ?? "" });
  const top = element(panel, "div", "lo-line");
  words(top, "span", "lo-form", "Lessons up to");
  const limit = element(top, "select", "lo-control", { "aria-label": "Lessons up to" });
  button(top, "Deal a new paper", ({ detail }) => detail > 1 || act("new", Number(limit.value)));
  const papers = element(top, "select", "lo-control", { "aria-label": "Your papers" });
  papers.onchange = () => act("open", papers.value);
  const warning = element(panel, "p", "", { role: "alert" });
  const summary = element(panel, "div", "lo-summary", { tabindex: -1 });
  const body = element(panel, "div", "");
  const end = element(panel, "div", "lo-end");
  const handIn = button(element(end, "div", "lo-line"), "Hand in", () => (keepAll(), ask(true), choices.scrollIntoView({ block: "center" })));
  const doubts = element(end, "p", "", { role: "status" });
  const choices = element(end, "div", "lo-line");
  button(choices, "Yes, mark it", () => ((isAwaited = true), act("hand in")));
  button(choices, "Go on working", () => (ask(false), handIn.focus()));

  let [rows, isAsking, isAwaited] = [[], false, false];
  const keepAll = () => rows.forEach((row) => row.keep());
  const act = (...message) => (keepAll(), send(...message));

  function addQuestion({ topic, worth, task, pictures, form }, i) {
    const node = element(body, "section", "lo-question", { "aria-label": `Question ${i + 1}` });
    const heading = element(node, "p", "lo-heading");
    words(heading, "b", "", `${i + 1}. ${topic}`);
    words(heading, "span", "", `[${worth}]`);
    words(node, "p", "lo-task", task);
    element(node, "div", "lo-given").innerHTML = pictures;
    const hint = words(node, "p", "lo-form", form);
    const box = answerBox(element(node, "div", "lo-line"), `Your answer to question ${i + 1}`);
    const reading = element(node, "div", "lo-reading", { "aria-live": "polite" });
    const row = { box, hint, reading, result: element(node, "div", ""), isAhead: false };
    let pause = null;
    // Only what was typed here is sent, so that a stale tab undoes nothing.
    row.keep = () => pause !== null && (clearTimeout(pause), (pause = null), send("answer", i + 1, box.value));
    box.oninput = () => (clearTimeout(pause), (row.isAhead = true), (pause = setTimeout(row.keep, PAUSE)));
    box.onblur = row.keep;
    box.onkeydown = (event) => {
      if (event.key !== "Enter" || event.ctrlKey || event.metaKey || box.readOnly) return;
      event.stopPropagation();
      event.preventDefault();
      // The first Enter shows how the answer is read, if that has not yet been seen.
      if (pause !== null) row.keep();
      else if (!event.repeat) (rows[i + 1]?.box ?? handIn).focus();
    };
    return row;
  }

  function ask(isNow = isAsking) {
    const those = (state) => model.get("_answers").flatMap((each, i) => (each.state === state ? [i + 1] : []));
    const listed = (label, numbers) => (numbers.length ? `${label}: ${numbers.join(", ")}. ` : "");
    isAsking = isNow;
    doubts.textContent = isNow ? `${listed("No answer", those("blank"))}${listed("Cannot be read", those("unreadable"))}After this, no answer can be changed. Hand it in?` : "";
    choices.hidden = !isNow;
  }

  function showMenus() {
    const menus = model.get("_menus");
    const chosen = limit.value || menus.reached;
    limit.replaceChildren(...menus.limits.map(([number, title]) => new Option(title, number)));
    papers.replaceChildren(...menus.papers.map(([seed, name]) => new Option(name, seed)));
    [limit.value, papers.value, papers.hidden] = [chosen, model.get("_paper").seed, !menus.papers.length];
    warning.textContent = menus.warning;
  }

  let shown;
  function show() {
    const [paper, answers, results] = ["_paper", "_answers", "_results"].map((name) => model.get(name));
    const isMarked = Boolean(results.summary);
    if (shown?.seed !== paper.seed) {
      body.replaceChildren();
      if (paper.rubric) words(body, "p", "", paper.rubric);
      [rows, isAsking] = [(paper.questions ?? []).map(addQuestion), false];
    }
    rows.forEach((row, i) => {
      const { text, reading } = answers[i];
      row.isAhead &&= !isMarked && text !== row.box.value;
      if (!row.isAhead && row.box.value !== text) row.box.value = text;
      const html = isMarked ? "" : reading;
      if (!row.isAhead && row.html !== html) row.reading.innerHTML = row.html = html;
      [row.box.readOnly, row.hint.hidden] = [isMarked, isMarked];
    });
    if (shown?.seed !== paper.seed || shown?.isMarked !== isMarked) {
      summary.innerHTML = results.summary ?? "";
      rows.forEach((row, i) => (row.result.innerHTML = results.questions?.[i] ?? ""));
    }
    shown = { seed: paper.seed, isMarked };
    end.hidden = isMarked || !rows.length;
    ask();
    if (isMarked && isAwaited) {
      isAwaited = false;
      summary.focus({ preventScroll: true });
      summary.querySelector(".lo-total").scrollIntoView({ block: "center" });
    }
  }

  showMenus();
  show();
  model.on("change:_menus change:_paper", showMenus);
  model.on("change:_paper change:_answers change:_results", show);
  // Another tab may have written on this paper.
  const look = () => act("look");
  addEventListener("focus", look);
  addEventListener("pagehide", keepAll);
  return () => (keepAll(), removeEventListener("focus", look), removeEventListener("pagehide", keepAll));
}

export default { render };
