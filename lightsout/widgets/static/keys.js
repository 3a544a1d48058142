// A notebook takes plain keys as commands (X cuts the cell). Shift+Enter should still reach it.
function holdKeys(event) {
  const forNotebook = event.ctrlKey || event.metaKey || event.altKey || event.key === "Escape";
  if (!forNotebook && !(event.shiftKey && event.key === "Enter")) event.stopPropagation();
}
