// The page of results. `pages` is from searchindex.js, and wording.js says what counts as a match.

{
  const MOST = 40; // results
  const EXCERPT = 220; // characters
  const FILLERS = new Set("a an and are do does find for how i in is of the to what".split(" "));
  // What a passage is worth if it is named by the query, and if it only has those words.
  const WORTH = { page: [95, 50], exercise: [100, 10], prose: [100, 10], row: [80, 9], heading: [85, 30], code: [0, 4] };

  function scoreOf(passage, page, phrase, words) {
    const [ifNamed, ifMentioned] = WORTH[passage.kind];
    const scores = phrase.map(({ whole, within, weight }) => {
      if (passage.names.some((name) => whole.test(name))) return weight * ifNamed;
      if (!within.test(passage.text)) return 0;
      return weight * (passage.names.some((name) => within.test(name)) ? Math.max(ifMentioned, 20) : ifMentioned);
    });
    const has = (text) => (readings) => readings.some(({ within }) => within.test(text));
    const hasAll = words.some(has(passage.text)) && words.every(has(`${page.title}; ${passage.section}; ${passage.text}`));
    return Math.max(...scores, hasAll ? ifMentioned / 5 : 0);
  }

  // The best passage of each section. Of two that are as good, the earlier in the course is first.
  function resultsFor(phrase, words) {
    const scored = pages.flatMap((page) => page.passages.map((passage) => ({ page, passage, score: scoreOf(passage, page, phrase, words) })));
    const best = new Map();
    for (const result of scored.filter(({ score }) => score).sort((a, b) => b.score - a.score)) {
      const section = `${result.page.address} ${result.passage.section}`;
      if (!best.has(section)) best.set(section, result);
    }
    return [...best.values()];
  }

  function excerptOf({ page, passage }, pattern) {
    const isTitle = ["page", "heading"].includes(passage.kind);
    const { text, isHeld } = (isTitle && page.passages[page.passages.indexOf(passage) + 1]) || passage;
    const excerpt = Object.assign(document.createElement("p"), { className: "context" });
    // Whoever searches for a term has asked for its definition, wherever that is.
    if (isHeld && (isTitle || !passage.names.some((name) => pattern.test(name)))) return Object.assign(excerpt, { textContent: "This part answers a prediction, so it is not quoted here." });
    const start = text.lastIndexOf(" ", text.search(pattern) - EXCERPT / 3) + 1;
    const end = `${text} `.indexOf(" ", Math.min(start + EXCERPT, text.length));
    const parts = `${start ? "… " : ""}${text.slice(start, end)}${end < text.length ? " …" : ""}`.split(pattern);
    excerpt.append(...parts.map((part, i) => (i % 2 ? Object.assign(document.createElement("mark"), { textContent: part }) : part)));
    return excerpt;
  }

  function itemFor(result, pattern) {
    const { page, passage } = result;
    const place = passage.kind === "exercise" ? passage.names[0] : passage.section;
    const href = passage.kind === "page" ? page.address : `${page.address}#${passage.anchor}`;
    const item = document.createElement("li");
    item.append(Object.assign(document.createElement("a"), { href, textContent: place ? `${page.title} › ${place}` : page.title }), excerptOf(result, pattern));
    return item;
  }

  function search(query) {
    const asked = asNumbered(query);
    const words = wordsIn(asked).filter((word) => !FILLERS.has(word));
    if (!wordsIn(asked).length) return "Type a word, a lesson's number or an exercise's.";
    const phrase = [...new Set([asked, words.join(" ") || asked])].flatMap(readingsOf);
    const eachWord = /^(lesson|exercise) [\d.]+$/.test(asked) ? [] : words.map(readingsOf);
    const results = resultsFor(phrase, eachWord);
    const pattern = new RegExp(`(${[...phrase, ...eachWord.flat()].map(({ source }) => source).join("|")})`, "iu");
    document.querySelector("ul.search").append(...results.slice(0, MOST).map((result) => itemFor(result, pattern)));
    if (!results.length) return `Nothing was found for “${query}”. Try fewer words, or another name for it.`;
    return `Found in ${results.length} ${results.length === 1 ? "place" : "places"}.${results.length > MOST ? ` Here are the best ${MOST}.` : ""}`;
  }

  const query = (new URLSearchParams(location.search).get("q") ?? "").trim().slice(0, 100);
  document.querySelector("article [name=q]").value = query;
  document.querySelector(".search-summary").textContent = search(query);
}
