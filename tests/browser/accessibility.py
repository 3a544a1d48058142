"""axe-core, with the rules of WCAG 2.1 at levels A and AA."""

from tools.browser_edition.runtime import run

AXE = "axe-core@4.14.1"
RUN = """async (include) => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
    const { violations } = await axe.run({ include }, { runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


def fetch_axe(folder):
    run("npm", "install", "--prefix", folder, "--no-save", "--no-audit", "--prefer-offline", AXE)
    return folder / "node_modules/axe-core/axe.min.js"


def violations(script, page, selector="html"):
    """A line for each element and the rule that it breaks. Matching nothing is an error."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=script)
    return [line[:240] for line in page.evaluate(RUN, selector)]
