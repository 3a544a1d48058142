// The record of progress, as the home page and a lesson that is opening read it. record.py writes it.

export const RECORD = "lightsout-progress.txt";
const FORMATS = [1, 2];

// Its whole entries, oldest first. It is ASCII, in whatever encoding an editor has saved it.
export function readRecord(bytes) {
  const lines = new TextDecoder().decode(bytes.filter((byte) => byte > 0 && byte < 128)).split(/[\r\n]+/);
  const entries = lines.flatMap((line) => {
    try {
      const entry = JSON.parse(line);
      return FORMATS.includes(entry.format) && typeof entry.name === "string" && entry.time > 0 && entry.time < 1e11 ? [entry] : [];
    } catch {
      return [];
    }
  });
  return entries.sort((one, other) => one.time - other.time);
}

// The names of the exercises, and of the skills with "skill:" before them.
export function doneIn(entries) {
  const latest = new Map(entries.filter(({ what }) => what === "done").map(({ name, value }) => [name, value]));
  return new Set([...latest.keys()].filter((name) => latest.get(name) === true));
}

// `lessons` lists the names of each one's exercises. `Progress._next` in map.py must find the same.
export function nextExercise(entries, lessons) {
  const [names, done] = [lessons.flat(), doneIn(entries)];
  const lessonOf = (name) => lessons.find((each) => each.includes(name));
  const isWork = ({ what, value }) => what !== "seen" || value === "tried";
  const last = entries.findLast(({ name }) => names.includes(name));
  const start = last ? names.indexOf(isWork(last) ? last.name : lessonOf(last.name)[0]) : 0;
  const name = [...names.slice(start), ...names.slice(0, start)].find((each) => !done.has(each));
  return name && { name, isBegun: entries.some((entry) => lessonOf(name).includes(entry.name)) };
}
