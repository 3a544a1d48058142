// The puzzle of the day. Days are counted in UTC, so that everyone has the same one at once.

{
  const { queue, game, plans } = daily;
  const plan = plans[Math.floor(Date.now() / 86_400_000) % plans.length];
  const start = game._start.map((_, light) => plan.filter((button) => game._setup.wiring[button].includes(light)).length % 2);
  queue.push([document.getElementById("today"), { ...game, _start: start, _advice: { ...game._advice, start, plan, par: plan.length } }]);
  const date = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });
  document.querySelector(".day").append(`, ${date} (UTC)`);
}
