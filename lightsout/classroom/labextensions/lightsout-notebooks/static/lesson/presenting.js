// Presenting a lesson: the live notebook, one step at a time, on the whole screen.

const PRESENT = "lightsout:present";
const lessons = new WeakMap(); // the runner of each notebook that is the course's

export function offerPresenting(app, panel, runner) {
  const { commands, shell } = app;
  lessons.set(panel, runner);
  if (commands.hasCommand(PRESENT)) return;
  commands.addCommand(PRESENT, { label: "Present", isEnabled: () => lessons.has(shell.currentWidget), execute() {} });
}
