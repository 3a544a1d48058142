// One notebook in two tabs. Each takes in what the other has saved, cell by cell, so neither has to win.

import { showsWidget, unnoticed } from "./cells.js";

const OTHER = "Typed in another tab:\n";
const CLASH = "You changed one cell in two tabs. Both versions are kept, one below the other.";
const shared = new WeakSet();
const typed = (cell) => cell && [cell.source].flat().join("");
const printed = (cell) => (cell?.outputs ?? []).flatMap((output) => output.text ?? output.data?.["text/plain"] ?? output.evalue).join("");
const byId = ({ cells }) => new Map(cells.map((cell, place) => [cell.id ?? place, cell]));

// `opened` is the notebook as this tab first had it, and `agreed` as this tab last saw it stored.
// Returns whether both tabs had changed one cell.
function takeIn(model, { opened, agreed }, stored) {
  const [first, base, ours, theirs] = [opened, agreed, model.toJSON(), stored].map(byId);
  const live = new Map([...ours.keys()].map((id, place) => [id, model.cells.get(place)]));
  const placeOf = (id) => [...model.cells].indexOf(live.get(id));
  let [place, hasClash] = [0, false];

  function takeOutputs(cell, { outputs, metadata }) {
    if (!cell.outputs || !outputs) return;
    cell.clearExecution();
    cell.trusted = metadata.trusted === true;
    for (const output of outputs) cell.outputs.add(output);
  }

  for (const [id, cell] of theirs) {
    const [their, our, before] = [cell, ours.get(id), base.get(id)].map(typed);
    if (our === undefined) {
      if (their !== before) model.sharedModel.insertCell(place++, cell);
      continue;
    }
    place = placeOf(id) + 1;
    if (their === our) {
      const isNews = printed(cell) !== printed(base.get(id)) && printed(ours.get(id)) === printed(base.get(id));
      if (isNews && !showsWidget(live.get(id))) takeOutputs(live.get(id), cell);
    } else if (their === before || their === typed(first.get(id))) {
      // They have not changed it, or a program that does not merge has put back what we began with.
    } else if (our === before) {
      live.get(id).sharedModel.setSource(their);
      takeOutputs(live.get(id), cell);
    } else {
      model.sharedModel.insertCell(place++, { cell_type: "raw", source: OTHER + their });
      hasClash = true;
    }
  }
  for (const [id, cell] of base) {
    const isUnchanged = [ours, first].every((cells) => typed(cells.get(id)) === typed(cell));
    if (!theirs.has(id) && isUnchanged) model.sharedModel.deleteCell(placeOf(id));
  }
  if (stored.metadata.lightsout) model.setMetadata("lightsout", stored.metadata.lightsout);
  return hasClash;
}

export function shareWithOtherTabs(contents, context, notices) {
  if (shared.has(context)) return; // by another view of it in this tab
  shared.add(context);
  const { model } = context;
  const known = {};
  const begin = () => (known.opened = known.agreed = model.toJSON());
  begin();

  // One at a time, in all the tabs if the browser offers a lock, and else in this one.
  let latest = Promise.resolve();
  function inTurn(job) {
    const locked = () => navigator.locks?.request(`lightsout ${context.path}`, job) ?? job();
    return (latest = latest.then(locked, locked));
  }

  async function catchUp() {
    const { content } = await contents.get(context.path, { type: "notebook", format: "json", content: true });
    if (context.isDisposed) return;
    unnoticed(model, () => takeIn(model, known, content) && notices.notify("tabs", CLASH));
    known.agreed = content;
  }

  let saving;
  const [save, revert] = [context.save.bind(context), context.revert.bind(context)];
  context.revert = () => revert().then(begin);
  context.save = () =>
    inTurn(async () => {
      saving = model.toJSON();
      await save();
      known.agreed = saving;
    });
  // In place of the dialog that offers to overwrite one tab's work or to discard the other's.
  context.lastModifiedCheckMargin = 0;
  context._raiseConflict = async (_, options) => {
    await catchUp();
    saving = model.toJSON();
    return contents.save(context.path, { ...options, content: model.toJSON() });
  };

  async function lookForChanges() {
    const { last_modified: time } = await contents.get(context.path, { content: false });
    if (time !== context.contentsModel?.last_modified) await catchUp();
  }
  const onFocus = () => inTurn(lookForChanges).catch(() => {}); // a save would say what is wrong
  addEventListener("focus", onFocus);
  context.disposed.connect(() => removeEventListener("focus", onFocus));
}
