"""Browser windows that spend no time on what no test looks at."""

# With no GPU, a spinner takes processor time from the very thing that it waits for.
SPIN_ONCE = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("*, ::before, ::after { animation-iteration-count: 1 !important }");
    document.adoptedStyleSheets.push(sheet);
}"""


def new_window(browser, height=1100):
    """A context with storage of its own."""
    context = browser.new_context(viewport={"width": 1280, "height": height}, has_touch=True)
    context.add_init_script(SPIN_ONCE)
    return context
