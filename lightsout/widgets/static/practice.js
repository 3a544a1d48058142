// The answer is always the text in the box. A click on the board only edits that text.

const DOUBLE_CLICK = 600; // milliseconds
const FINGER = 24; // pixels

function render({ el, model }) {
  const panel = element(el, "div", "lo-practice mathjax_ignore tex2jax_ignore", { tabindex: -1 });
  panel.onkeydown = holdKeys;
  const top = element(panel, "div", "lo-line");
  const menu = element(top, "select", "", { "aria-label": "Skill" });
  const tally = element(top, "span", "lo-tally");
  const task = element(panel, "p", "lo-task", { "aria-live": "polite" });
  const given = element(panel, "div", "lo-given");
  const form = element(panel, "p", "lo-form");
  const line = element(panel, "div", "lo-line");
  const box = answerBox(line, "Your answer");
  const send = (action, ...values) => model.send({ action, values, number: model.get("_dealt").number });
  const check = control(line, "Check", () => (forget(), send("answer", box.value)));
  const explain = control(line, "Show a step", () => send("explain"));
  const next = control(line, "Next question", () => send("next"));
  const reading = element(panel, "div", "lo-reading", { "aria-live": "polite" });
  const feedback = element(panel, "div", "lo-feedback", { role: "status" });
  const steps = element(panel, "ol", "lo-steps", { "aria-live": "polite" });
  // The first button has scrolled away by the time that a few steps are read.
  const more = control(element(panel, "div", "lo-line"), "Next step", explain.onclick);
  menu.onchange = () => send("switch", menu.value);
  // With nothing to check, Shift+Enter goes on to the next cell.
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || (event.shiftKey && (box.readOnly || !box.value.trim()))) return;
    event.stopPropagation();
    if (!event.repeat) check.click();
  });

  // The second half of a double click would skip the new question, or land on whatever has moved under it.
  let skipped = null;
  panel.addEventListener("click", (event) => {
    const isEcho = skipped && event.timeStamp - skipped.timeStamp < DOUBLE_CLICK && Math.hypot(event.screenX - skipped.screenX, event.screenY - skipped.screenY) < FINGER;
    if (isEcho && event.detail) event.stopPropagation();
    else skipped = event.target === next ? event : null;
  }, true);

  // What Python reads in the box is shown as it is typed. A verdict has its own copy of that.
  let pause, awaited;
  function forget() {
    clearTimeout(pause);
    [awaited, reading.innerHTML] = [null, ""];
  }
  function preview() {
    clearTimeout(pause);
    pause = setTimeout(() => send("preview", (awaited = box.value)), PAUSE);
  }
  box.addEventListener("input", preview);
  model.on("msg:custom", ({ number, text, html }) => {
    if (number === model.get("_dealt").number && text === awaited) reading.innerHTML = html;
  });

  function addBoard({ layout, mark, lights }) {
    const typed = () => box.value.normalize("NFKC").toUpperCase().split(/[^A-Z0-9]+/);
    const marks = () => layout.names.map((name) => typed().filter((word) => word === name.toUpperCase()).length % 2);
    function toggle(i) {
      if (box.readOnly) return;
      const now = marks();
      box.value = layout.names.filter((_, j) => now[j] ^ (j === i)).join(" ");
      box.dispatchEvent(new Event("input"));
    }
    const card = element(given, "div", "lo-card lo-view");
    given[mark === "presses" ? "prepend" : "append"](card);
    const view = boardView(card, layout, toggle, (i) => view.outline(i === null ? [] : [i]));
    element(card, "div", "lo-caption").textContent = mark === "presses" ? "Click to ring your presses. The lights will not change." : "At the end: click the lit squares.";
    box.oninput = () => view.paint({ lights, [mark]: marks() });
    box.oninput();
  }

  function ask() {
    const dealt = model.get("_dealt");
    const isTyping = next.matches(":focus-visible");
    [task.textContent, form.textContent, given.innerHTML] = [dealt.task, dealt.form, dealt.pictures];
    [box.value, box.oninput] = ["", null];
    forget();
    steps.replaceChildren();
    if (dealt.board) addBoard(dealt.board);
    if (isTyping) box.focus();
    tell();
  }

  let wasSolved = false;
  function tell() {
    const news = model.get("_news");
    menu.replaceChildren(...news.skills.map(([name, title, isMastered]) => new Option(isMastered ? `${title} ★` : title, name)));
    menu.value = model.get("_dealt").skill;
    [tally.textContent, feedback.innerHTML, box.readOnly] = [news.tally, news.feedback, news.isSolved];
    // Only the new step is added, so that only it is read aloud.
    steps.insertAdjacentHTML("beforeend", news.steps.slice(steps.children.length).join(""));
    // Not `disabled`, which would drop the keyboard's focus.
    check.setAttribute("aria-disabled", news.isSolved);
    explain.setAttribute("aria-disabled", news.isExplained);
    if (news.isExplained && more === document.activeElement) next.focus({ preventScroll: true });
    more.hidden = !news.steps.length || news.isExplained;
    if (news.isSolved && !wasSolved && line.contains(document.activeElement)) next.focus();
    wasSolved = news.isSolved;
  }

  ask();
  model.on("change:_dealt", ask);
  model.on("change:_news", tell);
}

export default { render };
