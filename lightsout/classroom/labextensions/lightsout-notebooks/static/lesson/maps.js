// The map of the course draws itself when it comes near, and again whenever it may have changed.

import { hasTag, isCode, sourceOf, unnoticed } from "./cells.js";

const DRAW = '__import__("IPython.display").display.display(__import__("lightsout").progress())';
const GLANCE = 400; // milliseconds
// Goes up at anything that may have changed the record, in any of this page's lessons or outside it.
let events = 0;
const hear = () => void events++;
addEventListener("focus", hear);
document.addEventListener("visibilitychange", hear);

// Not once the learner has typed other code there.
const isMap = (cell) => isCode(cell) && hasTag(cell, "progress") && /^[\w.]*progress\(\)\s*$/m.test(sourceOf(cell));

// Returns a function that says that the maps are out of date.
export function keepMapsFresh(app, panel, runner) {
  const { content: notebook, sessionContext: session } = panel;
  runner.afterEachCell = hear;
  session.iopubMessage.connect((_, { parent_header: cause, content }) => cause.msg_type === "comm_msg" && content.execution_state === "idle" && hear());
  app.serviceManager.contents.fileChanged.connect((_, { newValue }) => newValue?.type === "notebook" || hear(), panel);

  function isNear({ node }) {
    const { top, bottom, height } = node.getBoundingClientRect();
    return height > 0 && top < 2 * innerHeight && bottom > -innerHeight;
  }

  let drawnAt = -1;
  let isAsking = false;
  let isSaving = false;
  panel.context.saveState.connect((_, state) => (isSaving = state === "started"), panel);
  async function glance() {
    const maps = notebook.widgets.filter(isMap);
    if (isAsking || drawnAt === events || session.session?.kernel?.status !== "idle" || !maps.some(isNear)) return;
    [drawnAt, isAsking] = [events, true];
    const [data] = await runner.ask(DRAW).catch(() => (hear(), []));
    isAsking = false;
    if (isSaving) return hear(); // a change now would leave the notebook marked as unsaved
    for (const { model } of data && !panel.isDisposed ? maps : []) {
      if (!model || model.outputs.get(0)?.data["text/html"] === data["text/html"]) continue;
      unnoticed(notebook.model, () => {
        model.outputs.clear();
        model.trusted = true; // as any cell is that has just run
        model.outputs.add({ output_type: "display_data", data, metadata: {} });
      });
    }
  }

  const timer = setInterval(glance, GLANCE);
  panel.disposed.connect(() => clearInterval(timer));
  return hear;
}
