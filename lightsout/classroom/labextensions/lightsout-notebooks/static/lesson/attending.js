// What a notebook of the course does that an ordinary one does not, with a server or without.

import { watchWidths } from "../common/wide.js";
import { markBlocks } from "./blocks.js";
import { addStyles, hasTag, isCode, unnoticed } from "./cells.js";
import { addFolds, offerWayBack } from "./folds.js";
import { guardCells } from "./guarding.js";
import { attendToHomework } from "./homework.js";
import { followLearner, runCell } from "./landing.js";
import { followWidgetLinks } from "./links.js";
import { keepMapsFresh } from "./maps.js";
import { holdBackAnswers } from "./predictions.js";
import { offerPresenting } from "./presenting.js";
import { Runner } from "./running.js";
import { shareWithOtherTabs } from "./tabs.js";

addStyles(new URL("../common/palette.css", import.meta.url));
addStyles(new URL("../common/blocks.css", import.meta.url));
addStyles(new URL("../common/wide.css", import.meta.url));
addStyles(new URL("page.css", import.meta.url));
addStyles(new URL("exercises.css", import.meta.url));
addStyles(new URL("lesson.css", import.meta.url));

const MAY_BE_WIDE = ".jp-RenderedMarkdown :is(p, ul, ol, table, pre > code, mjx-container[display]), .jp-OutputArea-output, .cm-scroller";

// The notebook must have loaded. Returns its runner, and the ways to land in it.
export function attend(app, panel, notices) {
  const { context, content: notebook } = panel;
  const runner = new Runner(app, panel, notices);
  const guard = guardCells(app, panel, notices);
  const refreshMaps = keepMapsFresh(app, panel, runner);
  markBlocks(panel);
  addFolds(notebook);
  offerWayBack(notebook);
  watchWidths(notebook.node, MAY_BE_WIDE);
  holdBackAnswers(notebook, (cell) => runCell(app, panel, cell));
  followWidgetLinks(panel);
  attendToHomework(panel, runner);
  offerPresenting(app, panel);

  function arrive() {
    unnoticed(context.model, () => {
      runner.markAllUnrun();
      guard();
      for (const cell of notebook.widgets) if (isCode(cell) && hasTag(cell, "progress")) cell.model.outputs.clear();
    });
    refreshMaps();
  }

  arrive();
  const revert = context.revert.bind(context);
  context.revert = () => revert().then(arrive);
  shareWithOtherTabs(app.serviceManager.contents, context, notices);
  return { runner, ...followLearner(app, panel) };
}
