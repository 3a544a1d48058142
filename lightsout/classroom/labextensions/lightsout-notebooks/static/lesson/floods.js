// A loop that displays for ever would fill the page, and then the learner's storage.

const MOST_LETTERS = 2e6;
const MOST_DISPLAYS = 200;
const ENOUGH = "A cell shows too much, so the rest is left out. If it does not finish, press Stop.";

// The cell must just have been started.
export function limitOutput({ outputArea }, notices) {
  let [letters, displays, isFull] = [0, 0, false];
  outputArea.future?.registerMessageHook(({ header: { msg_type: kind }, content }) => {
    if (kind === "clear_output") [letters, displays, isFull] = [0, 0, false]; // as in an animation
    if (kind !== "stream" && kind !== "display_data") return true;
    if (isFull) return false;
    isFull = letters > MOST_LETTERS || displays >= MOST_DISPLAYS;
    if (isFull) notices.notify("flood", ENOUGH);
    letters += JSON.stringify(content).length;
    displays += kind === "display_data";
    return !isFull;
  });
}
