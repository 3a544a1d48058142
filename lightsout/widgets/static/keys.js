// A notebook takes keys as commands: X cuts the cell, and Ctrl+A selects them all.
// It should still hear the keys that run a cell, save, and leave the widget.
function holdKeys(event) {
  const hasControl = event.ctrlKey || event.metaKey;
  const runs = event.key === "Enter" && (hasControl || event.shiftKey || event.altKey);
  if (!runs && !(hasControl && event.key === "s") && event.key !== "Escape") event.stopPropagation();
}
