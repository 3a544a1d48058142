"""A star has its moment, a verdict comes into view, and a control shows its state."""

import itertools

import pytest
from playwright.sync_api import expect

import lightsout as lo
from lightsout.widgets.geometry import scene_script

from .jupyterlab import Notebook, button, click, serve

SMALL_PHONE = {"width": 390, "height": 600}
# Counts every burst that there has been, however soon it was gone.
COUNT_BURSTS = """() => {
    window.bursts = 0;
    const count = (node) => (bursts += node.className === "lo-burst");
    const observer = new MutationObserver((all) => all.forEach((c) => c.addedNodes.forEach(count)));
    observer.observe(document, { childList: true, subtree: true });
}"""


def show_saved(page, game):
    page.set_content(game._repr_mimebundle_()[0]["text/html"])
    return page.locator(".lo-game")


def test_a_saved_game_celebrates_only_a_press_that_wins_at_par(page):
    page.evaluate(COUNT_BURSTS)
    card = show_saved(page, game := lo.play("XX./X../..."))
    click(card, "C3 C3 A1")
    expect(card.get_by_role("status")).to_have_text("Solved in 3 presses. Par is 1.")
    expect(card).not_to_contain_class("lo-starred")
    assert page.evaluate("bursts") == 0

    for motion in ("no-preference", "reduce"):
        page.emulate_media(reduced_motion=motion)
        button(card, "Restart").click()
        click(card, "A1")
        expect(card.get_by_role("status")).to_have_text("Solved in 1 press. That is par.")
        expect(card).to_contain_class("lo-starred")
        assert page.evaluate("bursts") == 1
        expect(card.locator(".lo-burst")).to_have_count(0)

    page.emulate_media(reduced_motion="no-preference")
    game.press("A1")
    expect(card := show_saved(page, game)).to_contain_class("lo-starred")
    expect(card).not_to_contain_class("lo-just-won")
    assert page.evaluate("bursts") == 1


def test_practice_on_a_phone_shows_each_verdict_and_celebrates_its_star_once(page, tmp_path):
    def check(answer):
        card.get_by_label("Your answer").fill(answer)
        expect(card.locator(".lo-reading")).not_to_be_empty()
        button(card, "Check").evaluate("check => check.scrollIntoView({ block: 'end' })")
        button(card, "Check").dispatch_event("click")
        expect(card.locator(".lo-reading")).to_be_empty()
        expect(card.get_by_role("status")).to_be_in_viewport(ratio=0.99)

    with serve(tmp_path) as server:
        source = "import lightsout as lo; p = lo.practice('inverse'); p"
        notebook = Notebook.new(page, server, source, "")
        card = notebook.run(0).locator(".lo-practice")
        page.evaluate(COUNT_BURSTS)
        page.set_viewport_size(SMALL_PHONE)
        for _ in range(2):  # the same verdict again is still brought into view
            check("1 0 0; 0 1 0; 0 0 1")
        for streak in (1, 2, 3):
            button(card, "Next question").click()
            expect(card.get_by_role("status")).to_be_empty()
            check(notebook.evaluate("p.question.solution"))
            expect(card.locator(".lo-earned")).to_have_count(streak)
            assert page.evaluate("bursts") == (streak == 3)
        expect(card.get_by_role("status")).to_contain_text(
            "You have won the star for “An inverse”."
        )

        expect(notebook.run(1, "p").locator(".lo-practice")).to_contain_class("lo-starred")
        button(card, "Next question").click()
        expect(card).not_to_contain_class("lo-starred")
        assert page.evaluate("bursts") == 1


def test_controls_show_their_state_and_keep_the_focus(scratch):
    view = scratch.run(1, "lo.widgets.EliminationStepper(matrix='1 2; 0 1')")
    back, forward = button(view, "Back"), button(view, "Next")
    expect(back).to_be_disabled()
    expect(button(view, "Watch")).to_have_attribute("aria-pressed", "true")
    for _ in range(int(view.get_by_role("slider", name="Step").get_attribute("max")) + 1):
        forward.press("Enter")
    expect(view.get_by_role("status")).to_contain_text("Finished.")
    expect(forward).to_be_disabled()
    expect(forward).to_be_focused()
    expect(back).to_be_enabled()

    view = scratch.run(1, "lo.widgets.SizeExplorer(5)")
    box = view.get_by_label("Size, typed")
    for typed, size in [("9", "9"), ("nine", "9"), ("0", "1")]:
        box.fill(typed)
        box.press("Enter")
        expect(box).to_have_value(size)
        expect(view.get_by_role("status")).to_contain_text(f"{size}×{size} has rank")


@pytest.mark.parametrize("lettering", [13, 15])
def test_the_labels_of_space_keep_clear_of_each_other_as_it_turns(page, lettering):
    boxes = """([setup, view, lettering]) => {
        const drawn = canvas(1, EDGE, lettering).draw(spaceScene(setup, [0, 0], view).shapes);
        const style = "text-anchor:middle;font-family:system-ui;font-weight:600";
        document.body.innerHTML = `<svg style="${style}">${drawn}</svg>`;
        return [...document.querySelectorAll("text")].map((text) => {
            const [y, { x, width }] = [text.y.baseVal[0].value, text.getBBox()];
            return [text.textContent, x, x + width, y];
        });
    }"""
    page.add_script_tag(content=scene_script("space_scene.js"))
    space = lo.widgets.Space([(1, 1, 0), (0, 1, 1)], target=(1, 0, 0), shadow=True, normal=True)
    clashes = []
    for view in itertools.product([k / 2 for k in range(-6, 7)], (0, 0.4, 0.8)):
        labels = page.evaluate(boxes, [space.get_state()["_setup"], view, lettering])
        assert len(labels) == 8
        for (a, left, right, y), (b, start, end, level) in itertools.combinations(labels, 2):
            if left < end and start < right and abs(y - level) < 0.9 * lettering:
                clashes.append((view, a, b))
    assert clashes == []
