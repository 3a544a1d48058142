document.addEventListener("DOMContentLoaded", () => {
  // The browser edition cannot start from a folder.
  if (location.protocol === "file:") {
    for (const link of document.querySelectorAll("a[data-otherwise]")) link.href = link.dataset.otherwise;
  }

  // A search result quotes the lesson, with its mathematics as plain text.
  if (typeof Search === "undefined") return;
  const htmlToText = Search.htmlToText;
  Search.htmlToText = (html, anchor) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const math of page.querySelectorAll("[data-plain]")) math.textContent = math.dataset.plain;
    for (const aside of page.querySelectorAll(".reading, .way-on, .run")) aside.remove();
    return htmlToText(page.documentElement.outerHTML, anchor);
  };
});
