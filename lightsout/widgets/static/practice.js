// The answer is always the text in the box. A click on the board only edits that text.

const DOUBLE_CLICK = 600; // milliseconds
const FINGER = 24; // pixels

function render({ el, model }) {
  const panel = answeringCard(el, "");
  const top = element(panel, "div", "lo-line");
  const menu = element(top, "select", "lo-control", { "aria-label": "Skill" });
  const run = element(top, "div", "lo-streak");
  const lights = model.get("_news").run.map(() => element(run, "i", ""));
  const tally = element(run, "span", "lo-tally");
  const task = element(panel, "p", "lo-task", { "aria-live": "polite" });
  const given = element(panel, "div", "lo-given");
  const form = element(panel, "p", "lo-form");
  const line = element(panel, "div", "lo-line");
  const box = answerBox(line, "Your answer");
  const send = (action, ...values) => model.send({ action, values, number: model.get("_dealt").number });
  let isAwaited = false; // whether it was this view of the widget that asked for news
  const check = button(line, "Check", () => (forget(), (isAwaited = true), send("answer", box.value)));
  const explain = button(line, "Show a step", () => ((isAwaited = true), send("explain")));
  const next = button(line, "Next question", () => send("next"));
  const reading = element(panel, "div", "lo-reading", { "aria-live": "polite" });
  const feedback = element(panel, "div", "lo-feedback", { role: "status" });
  const steps = element(panel, "ol", "lo-steps", { "aria-live": "polite" });
  // The first button has scrolled away by the time that a few steps are read.
  const more = button(element(panel, "div", "lo-line"), "Next step", explain.onclick);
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

  let shown = null; // the news
  function tell() {
    const news = model.get("_news");
    menu.replaceChildren(...news.skills.map(([name, title, isMastered]) => new Option(isMastered ? `${title} ★` : title, name)));
    menu.value = model.get("_dealt").skill;
    [tally.textContent, box.readOnly] = [news.tally, news.isSolved];
    lights.forEach((light, i) => light.classList.toggle("lo-earned", news.run[i]));
    panel.classList.toggle("lo-starred", Boolean(news.award));
    const isNewVerdict = news.verdicts !== shown?.verdicts || news.feedback !== shown.feedback;
    if (isNewVerdict) {
      feedback.innerHTML = news.feedback;
      if (news.award) words(feedback, "p", "lo-award", news.award);
    }
    const isNewStep = news.steps.length > steps.children.length;
    // Only the new step is added, so that only it is read aloud.
    steps.insertAdjacentHTML("beforeend", news.steps.slice(steps.children.length).join(""));
    check.setAttribute("aria-disabled", news.isSolved);
    explain.setAttribute("aria-disabled", news.isExplained);
    if (news.isExplained && more === document.activeElement) next.focus({ preventScroll: true });
    more.hidden = !news.steps.length || news.isExplained;
    if (news.isSolved && isNewVerdict && line.contains(document.activeElement)) next.focus({ preventScroll: true });
    if (isAwaited && isNewStep) bringIntoView(steps.lastElementChild);
    if (isAwaited && isNewVerdict && news.feedback) {
      bringIntoView(feedback);
      if (news.award) celebrate(panel);
    }
    if (isNewStep || isNewVerdict) isAwaited = false;
    shown = news;
  }

  ask();
  model.on("change:_dealt", ask);
  model.on("change:_news", tell);
}

export default { render };
