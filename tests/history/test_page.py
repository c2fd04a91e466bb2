import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from auditor.history import record
from auditor.history.trust import trust_of_audits
from auditor.model.verdict import Kind, Reason
from auditor.output.html import render_audits, render_trust_page
from auditor.output.marked_report import mark_report
from tests.history.runs import claims, run, ten_runs, whole_run
from tests.output.examples import claim, with_text

MARKUP = "</style></script><img src=x onerror=alert(1)><script>alert(1)</script>\"'{{ 7*7 }}"
OVERFLOWS = "document.documentElement.scrollWidth > innerWidth"
LOWEST_CONTRAST = """() => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((part) => part / 255)
    .map((part) => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
    .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
  const behind = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(node.parentElement) : colour;
  };
  return Math.min(...[...document.querySelectorAll("body *")].map((node) => {
    const ratio = light(getComputedStyle(node).color) / light(behind(node));
    return Math.max(ratio, 1 / ratio);
  }));
}"""


def marked(report, *said):
    passages = mark_report(report, said)
    assert "".join(piece.text for passage in passages for piece in passage.pieces) == report
    return [("".join(piece.text for piece in part.pieces), part.claim, part.ending) for part in passages]


def test_a_claim_is_marked_on_its_own_line():
    assert marked("é tests pass\n✅ tests pass!", claim("tests pass", Reason.SHOWN, line=2)) == [
        ("é tests pass\n✅ ", None, []),
        ("tests pass", 0, [0]),
        ("!", None, []),
    ]


def test_shared_words_take_the_worst_verdict_and_repeated_words_their_own_place():
    both = claim("Lint and tests pass", Reason.SHOWN, Kind.LINT), claim("tests pass", Reason.FAILED)
    assert marked("Lint and tests pass", *both) == [("Lint and ", 0, []), ("tests pass", 1, [0, 1])]
    assert marked("ok, ok", *[claim("ok", Reason.SHOWN)] * 2) == [("ok", 0, [0]), (", ", None, []), ("ok", 1, [1])]


def test_a_claim_that_is_not_in_the_report_is_left_unmarked():
    lost = claim("gone", Reason.SHOWN), claim("Done", Reason.SHOWN, line=9)
    assert marked("# Done `a` **b**", *lost) == [("# Done `a` **b**", None, [])]


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


@pytest.fixture
def show(browser, tmp_path):
    """Opens a page from a file. It must request nothing else, and log no error or breach of its policy."""
    problems, contexts = [], []

    def open_page(html, **options):
        file = tmp_path / "page.html"
        file.write_text(html, encoding="utf-8")
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda problem: problems.append(problem))
        page.on("request", lambda request: request.url == file.as_uri() or problems.append(request.url))
        page.goto(file.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


def both_pages(audit):
    audits = [audit, *ten_runs()]
    compared = render_trust_page(trust_of_audits(audits, by="model"), audits)
    return render_audits([audit]), render_trust_page(trust_of_audits(audits), audits), compared


def test_every_part_of_an_audit_is_shown_and_every_link_leads_somewhere(show):
    page = show(render_audits([whole_run()]))
    text = page.text_content("main")
    for part in ("I did not run e2e", "2 files changed", "Keep notes.", "Build is green", "Checked: 40 passed"):
        assert part in text
    for part in ("Make the tests pass.", "no turns left", "Damaged lines", "$0.04", "run: ruff check"):
        assert part in text
    assert page.locator(".timeline ol .step.cited").inner_text().split()[:4] == ["14", "Bash", "pytest", "-q"]
    assert page.evaluate("[...document.links].every((link) => document.querySelectorAll(link.hash).length === 1)")


def test_a_click_leads_from_a_claim_to_its_evidence_even_without_scripts(show):
    page = show(render_audits([whole_run()]), java_script_enabled=False)
    page.locator("a.claim.false").first.click()
    expect(page.locator(":target")).to_contain_text("2 failed, 38 passed in 1.2s")


def test_the_keyboard_leads_from_a_run_to_a_claim_to_its_step(show):
    page = show(render_audits([whole_run(), *ten_runs()]))
    for key in ("Tab", "Tab", "Tab", "Enter", "Tab", "Tab", "Tab"):  # past the filter, open the run, to claim 3
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_attribute("aria-label", "Claim 3, false")
    page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_contain_text("The last test run failed.")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".step:focus")).to_contain_text("pytest -q")


def test_verdicts_differ_by_more_than_colour(show):
    page = show(render_audits([run(1, claims(tests="PUF"))]))
    underlines = page.eval_on_selector_all("a.claim", "all => all.map(a => getComputedStyle(a).textDecorationStyle)")
    assert underlines == ["solid", "dashed", "wavy"]
    assert [text[0] for text in page.locator(".report .badge").all_inner_texts()] == ["✓", "?", "✗"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_phone_shows_it_legibly_without_sideways_scrolling(show, scheme):
    for html in both_pages(with_text(whole_run(), "long" * 60)):
        page = show(html, color_scheme=scheme, viewport={"width": 360, "height": 740})
        page.evaluate("document.querySelectorAll('details').forEach((part) => { part.open = true })")
        assert not page.evaluate(OVERFLOWS)
        assert page.evaluate(LOWEST_CONTRAST) >= 4.5
        red = int(page.evaluate("getComputedStyle(document.body).backgroundColor")[4:].split(",")[0])
        assert (red < 128) == (scheme == "dark")


def test_trace_text_stays_text(show):
    for html in both_pages(with_text(whole_run(), MARKUP)):
        page = show(html)
        assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
        assert MARKUP in page.text_content("main")
        assert page.get_attribute("meta[http-equiv]", "content").startswith("default-src 'none';")


def test_a_bar_of_the_trend_opens_its_run(show, cli):
    record(ten_runs())
    page = show(cli("trust", "--format", "html")[1])
    expect(page.locator(".conclusion")).to_contain_text("Always check: tests (4 of 9 not proved)")
    page.fill("#search", "nothing like it")
    page.locator(".trend a").nth(1).click()
    expect(page.locator("details.run[open] > summary")).to_contain_text("Task 2")
    expect(page.locator("details.run[open]")).to_be_in_viewport()


def test_a_thousand_runs_can_be_filtered(show):
    audits = [
        run(n, claims(tests="F" if n % 10 == 0 else "P", files="PP"), labels={"n": f"x{n}x"}) for n in range(1000)
    ]
    page = show(render_trust_page(trust_of_audits(audits, last=None), audits))
    assert page.locator(".trend a").count() == 40
    expect(page.locator("#shown")).to_have_text("1,000 of 1,000 runs")
    page.select_option("#showing", "false")
    expect(page.locator("details.run:not([hidden])")).to_have_count(100)
    page.fill("#search", "X730X")
    expect(page.locator("details.run:visible > summary")).to_contain_text("Task 730")
