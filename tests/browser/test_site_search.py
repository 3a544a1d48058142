"""The site's search, from a folder."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from lightsout.course.catalogue import installed_course

pytestmark = pytest.mark.long
# The lesson that each query must lead to first.
FIRST = {
    "00": ["lesson 0"],
    "03": ["span", "column-space", "columnspace", "what is a linear combination?"],
    "04": ["rank", "rref", "RREF", "gauss-jordan", "row reduction", "pivots", "free variables"],
    "05": ["null space", "nullspace", "Null-Space", "nullspaces"],
    "07": ["lesson 7", "Chapter 07", "7"],
    "10": ["color", "colors", "colour"],
    "14": ["kernel", "injective", "onetoone"],
    "15": ["eigen vector", "eigen-values"],
    "17": ["diagonalizable"],
    "18": ["gram schmidt process", "leastsquares", "QR factorization"],
}


@pytest.fixture
def search(page, site):
    def addresses(query, folder=""):
        page.goto(f"{(site / folder / 'search.html').as_uri()}?q={quote(query)}")
        expect(page.get_by_role("status")).not_to_be_empty()
        return page.locator(".search a").evaluate_all("all => all.map(a => a.getAttribute('href'))")

    return addresses


def test_a_term_leads_first_to_its_lesson_however_it_is_written(page, search):
    wanted = {query: number for number, queries in FIRST.items() for query in queries}
    found, excerpts = {}, []
    for query in wanted:
        found[query] = "".join(search(query)[:1]).removeprefix("notebooks/")[:2]
        excerpts += page.locator(".search .context").all_text_contents()
    assert found == wanted
    assert len(excerpts) > 100
    assert not re.search(r"\\[a-z(\[]|\$|Run this lesson|in the notebook →", "".join(excerpts))
    assert any("05_" in address for address in search("kernel")[:4])
    for american, british in [
        ("neighbor", "neighbour"),
        ("center", "centre"),
        ("factorize", "factorise"),
    ]:
        assert search(american) == search(british) != []


def test_an_exercises_number_leads_to_that_exercise(page, search):
    for query in ["exercise 5.2", "Ex. 5-2", "5.2", "exercise5.2"]:
        assert search(query)[0] == "notebooks/05_quiet_patterns.html#exercise-5-2"
    for lesson in installed_course().lessons:
        last = len(lesson.exercises)
        [first, *_] = search(f"exercise {lesson.exercise_number(last)}")
        assert first == f"notebooks/{lesson.name}.html#exercise-{lesson.number}-{last}"
    page.locator(".search a").first.click()
    expect(page.locator(".lo-exercise:target")).to_be_in_viewport()


def test_it_quotes_no_answer_but_leads_to_one_that_is_asked_for(page, search):
    search("A press in a corner lights three squares")  # a hint in lesson 0
    assert "A press in a corner lights" not in page.locator("ul.search").text_content()
    words = "The last row has no unknowns left in it"
    assert "04_" in search(words)[0]
    expect(page.locator(".context").first).to_contain_text("answers a prediction")
    page.locator(".search a").first.click()
    expect(page.locator(":target")).to_contain_text(words)
    expect(page.locator(":target")).to_be_in_viewport()
    assert page.locator("details.prediction[open]").count() == 1


def test_only_the_manual_searches_the_manual(page, search):
    assert search("gradebook") == []
    assert any(address.startswith("homework.html") for address in search("gradebook", "docs"))
    page.locator(".search a").first.click()
    expect(page.get_by_role("searchbox", name="Search the manual")).to_be_visible()


def test_a_query_is_only_text(page, search):
    errors = []
    page.on("pageerror", errors.append)
    for query in ["", "(", "\\", "[*+?", "exercise 99.9", "<img src=x onerror=alert(1)> qqq"]:
        assert search(query) == []
    expect(page.get_by_role("status")).to_contain_text("<img src=x")
    assert not errors
