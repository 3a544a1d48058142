// Plays the games of a saved page, where a plain object stands in for the kernel.

// Each saved game queues itself, so it may come before or after this script.
function playSaved(queue, css) {
  queue.mount = () => {
    for (const [el, state] of queue.splice(0)) {
      const first = state._advice;
      const save_changes = () => first.plan && (state._advice = state._setup.litOnly ? litRoute(state, first) : shortcut(state));
      el.replaceChildren();
      // Not a <style>, whose text a search highlighter would edit.
      element(el, "link", "", { rel: "stylesheet", href: "data:text/css;charset=utf-8," + encodeURIComponent(css) });
      mountGame(el, { get: (name) => state[name], set: (name, value) => (state[name] = value), save_changes }, false);
    }
  };
  queue.mount();
}

// Add quiet patterns to what is left of the plan, and keep the shortest. Exact for up to 512 solutions.
function shortcut({ _setup: { wiring, states }, _history, _advice, _quiet = [] }) {
  const added = (counts, buttons, times) => {
    const sum = [...counts];
    for (const i of buttons) sum[i] = (sum[i] + times) % states;
    return sum;
  };
  const length = (counts) => counts.reduce((a, b) => a + b);
  let best = [added(added(wiring.map(() => 0), _advice.plan, 1), _history, states - 1)];
  for (const pattern of _quiet) {
    const sums = best.flatMap((counts) => Array.from({ length: states }, (_, times) => added(counts, pattern, times)));
    best = sums.map((counts) => [length(counts), counts]).sort((a, b) => a[0] - b[0]).slice(0, 512).map((pair) => pair[1]);
  }
  return { ..._advice, plan: added(best[0], _history, 1).flatMap((count, i) => Array(count).fill(i)) };
}

// When only lit squares may be pressed: breadth first, over up to 5,000 boards.
function litRoute({ _setup: { wiring, states, targets }, _start, _history }, first) {
  if (`${first.plan.slice(0, _history.length)}` === `${_history}`) return first;
  const pressed = (lights, button) => lights.map((light, i) => (light + wiring[button].filter((each) => each === i).length) % states);
  const queue = [[_history.reduce(pressed, _start), _history]];
  const seen = new Set();
  for (const [lights, plan] of queue) {
    if (targets.some((target) => `${target}` === `${lights}`)) return { ...first, plan };
    for (let button = 0; button < lights.length && seen.size < 5000; button++) {
      const next = lights[button] && pressed(lights, button);
      if (next && !seen.has(`${next}`) && seen.add(`${next}`)) queue.push([next, [...plan, button]]);
    }
  }
  return { ...first, plan: null, after: _history, excuse: "No way on was found from here. Undo, or Restart." };
}
