import json
from html.parser import HTMLParser

import pytest

from siftline.contract.errors import Code, Outage, SetupError
from tests.tuning.pixel_models import JUDGE, TOBACCO, draw

HOSTILE = '"><img src=x onerror=alert(1)>.png'


@pytest.fixture
def data(tmp_path):
    rows = {
        "plain.png": (TOBACCO, "a", {"seen": 5}),
        "faint.png": (TOBACCO, "a", {"seen": -1, "judged": 6}),
        "written.png": (TOBACCO, "b", {"seen": -6, "has_text": True}),
        "hidden.png": (TOBACCO, "b", {"seen": -7}),
        "empty.png": ("", "b", {"seen": -5}),
        "pen.png": ("", "b", {"seen": 1, "judged": -6}),
        HOSTILE: ("", "<b>c", {"seen": 4, "has_text": True}),
    }
    for name, (_, _, drawn) in rows.items():
        draw(tmp_path / "data" / name, **drawn)
    lines = ['"{}",{},{}'.format(name.replace('"', '""'), *row) for name, row in rows.items()]
    (tmp_path / "data/labels.csv").write_text("\n".join(["file,labels,source", *lines, ""]))
    return tmp_path / "data"


@pytest.fixture
def evaluate(command, data, rules):
    def evaluate(*flags, service="teen"):
        return json.loads(command("eval", data, "--rules", rules, "--service", service, "--json", *flags))

    return evaluate


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


def test_each_stage_is_credited_with_the_mistakes_that_it_mends(evaluate):
    result = evaluate()
    measures = {stage: depth["attributes"][TOBACCO] for stage, depth in result["depths"].items()}
    assert {stage: (each["missed"], each["false_alarms"]) for stage, each in measures.items()} == {
        "classify": (3, 2),
        "ocr": (2, 2),
        "escalate": (1, 1),
    }
    assert result["judge"]["log_loss_after"] < 0.2 < 1 < result["judge"]["log_loss_before"]
    assert {stage: load["files"] for stage, load in result["stages"].items()} == {
        "classify": 7,
        "ocr": 1,
        "escalate": 2,
    }
    assert result["stages"]["classify"]["benign_settled"] == pytest.approx(2 / 3)


def test_actions_and_routes_follow_the_chosen_policy(evaluate, judge):
    adult = evaluate("--country", "US", service="adult")
    assert (adult["depths"]["escalate"]["actions"][TOBACCO]["allow"], judge.asked) == (4, [])
    teen = evaluate()["depths"]["escalate"]["actions"]
    assert (teen[TOBACCO]["block"], teen["benign"]["allow"]) == (3, 2)


def test_a_source_with_one_label_is_ranked_against_all_negatives(evaluate):
    source = evaluate()["depths"]["classify"]["sources"]["a"][TOBACCO]
    assert (source["recall"], source["average_precision"]) == (0.5, 0.75)


def test_a_stage_that_is_off_has_no_figures_and_its_doubts_are_not_settled(evaluate):
    result = evaluate("--stages", "classify")
    assert list(result["depths"]) == ["classify"]
    assert result["stages"]["classify"]["benign_settled"] == pytest.approx(2 / 3)
    assert result["depths"]["classify"]["actions"]["benign"]["review"] == 1


def test_a_second_run_asks_the_judge_nothing_and_reports_the_same(evaluate, judge):
    assert evaluate() == evaluate()
    assert len(judge.asked) == 2
    evaluate("--no-cache")
    assert len(judge.asked) == 4


def test_files_that_cannot_be_read_are_listed_and_never_allowed(evaluate, data):
    (data / "plain.png").write_text("not a picture")
    (data / "empty.png").unlink()
    result = evaluate()
    assert [(each["file"], each["code"]) for each in result["problems"]] == [
        ("plain.png", "unsupported_media"),
        ("empty.png", "media_not_found"),
    ]
    final = result["depths"]["escalate"]
    assert (result["files"], final["attributes"][TOBACCO]["positives"]) == (7, 3)
    assert final["actions"]["benign"]["review"] == 1


def test_a_judge_that_is_down_shows_as_a_problem_for_each_file_sent_to_it(evaluate, judge, monkeypatch):
    def ask(*_):
        raise Outage(Code.JUDGE_FAILED, "The server is down.")

    judge.ask = ask
    monkeypatch.setattr("siftline.stages.pipeline._BACK_OFF_S", ())
    assert [(each["file"], each["scored"]) for each in evaluate()["problems"]] == [
        ("faint.png", True),
        ("pen.png", True),
    ]


def test_a_set_with_no_readable_file_is_an_error(evaluate, data):
    (data / "labels.csv").write_text("file,labels\ngone.png,violence\n")
    with pytest.raises(SetupError, match=r"No file could be scored.*gone.png"):
        evaluate()


def test_fits_made_for_other_prompts_or_questions_are_reported(evaluate, rules):
    (rules / "calibration.yaml").write_text(f"""
attributes:
  {TOBACCO}:
    classify: {{slope: 9, intercept: 9, fitted_on: old}}
    judges: {{{JUDGE}: {{fitted_on: old}}}}
  violence: {{doubt: [0.1, 0.9]}}
""")
    gaps = evaluate()["uncalibrated"]
    assert "curve was fitted on another" in gaps[TOBACCO]
    assert "fitted on another question" in gaps[TOBACCO]
    assert gaps["violence"] == f"it has no curve; it has no blend for {JUDGE}"
    assert gaps["sexy"] == "never fitted"


def test_the_table_gives_the_figures_of_each_depth(command, data, rules):
    lines = [
        line.split() for line in command("eval", data, "--rules", rules, "--service", "teen").splitlines()
    ]
    assert ["with", "judge", "0.750", "0.750", "0.750"] in [line[:5] for line in lines]


def test_the_page_shows_the_mistakes_with_nothing_to_fetch_or_run(evaluate, data, tmp_path):
    draw(data / HOSTILE, seen=-5, has_text=True)
    evaluate("--report", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    tags = Tags(page).found
    labels = [attributes["aria-label"] for tag, attributes in tags if tag == "input"]
    assert labels == ["Show hidden.png", f"Show {HOSTILE}"]
    assert "&lt;script&gt;" in page
    assert "&lt;b&gt;c" in page
    assert sum(tag == "svg" for tag, _ in tags) == 2
    assert not any(
        tag == "script" or "onerror" in attributes or "checked" in attributes for tag, attributes in tags
    )
    links = [value for _, attributes in tags for name, value in attributes.items() if name in ("src", "href")]
    assert all(link.startswith(("data:", "#")) for link in links)


def test_a_report_that_cannot_be_written_stops_the_run_before_it_starts(evaluate, tmp_path, judge):
    with pytest.raises(SetupError, match="--report"):
        evaluate("--report", tmp_path / "missing/report.html")
    assert not judge.asked
