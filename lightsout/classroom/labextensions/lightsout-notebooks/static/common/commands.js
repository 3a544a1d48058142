// Has `handle` carry out some of Jupyter's commands, from whatever key, menu, link or button.
// It gets a function that does the usual thing, and the command's arguments.
export function intercept(commands, ids, handle) {
  const execute = commands.execute.bind(commands);
  commands.execute = async (id, args) => (ids.includes(id) ? handle(() => execute(id, args), args) : execute(id, args));
}
