"""Whatever the limits, nothing that was skipped or unreadable passes for harmless."""

from dataclasses import replace as with_changes

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from siftline.contract.calibration import Calibration, Fit
from siftline.contract.event import Question
from siftline.media.decode.supervisor import Decoders
from siftline.policy.policies import load_policies
from siftline.policy.verdicts import decide
from siftline.stages.settings import RoutingSettings
from siftline.stages.supposed import supposed_item
from tests.policy.folders import one_rule, write_policies

TOBACCO = "tobacco_presence"
YES = {TOBACCO: 0.9999}
HARMLESS = {
    "plain": {},
    "greeting": {"text": "Hello"},
    "look-alike": {"tobacco_presence": 0.8},
    "scrawl": {"illegible": "latin"},
}
# Each shows to one model alone. The judge sees through what it can read, and denies the rest.
BANNED = {
    "advert": {"text": "Cigarettes for sale, $5"},
    "faint cigarette": {"tobacco_presence": 0.7, "judged": YES},
    "scrawled advert": {"illegible": "latin", "judged": YES},
    "scrawled Thai advert": {"illegible": "thai"},
    "Korean hint": {"text": "담배"},
    "hint after much text": {"text": "filler " * 300 + "cigarettes", "judged_with_text": YES},
}
limits = st.builds(
    RoutingSettings,
    ocr=st.booleans(),
    escalate=st.booleans(),
    audit_share=st.just(0.0),
    max_ocr_frames=st.integers(1, 4),
    max_judged_views=st.integers(1, 4),
)


@pytest.fixture(autouse=True)
def _a_named_product_is_in_doubt(cascade):
    calibration = Calibration(attributes={TOBACCO: Fit(doubt=(0.05, 0.85))})
    cascade.rules = with_changes(cascade.rules, calibration=calibration)


@settings(max_examples=250, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(list(HARMLESS)), max_size=6),
    st.sampled_from(list(BANNED)),
    st.integers(0, 6),
    st.sampled_from([".tiff", ".png", "entries"]),
    limits,
    st.booleans(),
)
def test_a_banned_view_is_never_allowed(cascade, others, banned, place, form, routing, degraded):
    cascade.models.parts.clear()
    cascade.routing, cascade.models.degraded = routing, degraded
    views = [HARMLESS[name] for name in others]
    # A small model that stands in for the large one misses what that would see.
    views.insert(place, BANNED[banned] | ({"judged": {}, "judged_with_text": {}} if degraded else {}))
    pictures = [cascade.picture(**view) for view in views]
    verdict = cascade.moderate(*(pictures if form == "entries" else [cascade.joined(pictures, form)]))
    assert verdict.error is None
    assert verdict.action != "allow"
    assert verdict.action == "block" or "tobacco_presence" in verdict.undecided


def kinds(verdict):
    """Of what may hide tobacco, or hides no attribute."""
    return [(each.kind, each.count) for each in verdict.unseen if TOBACCO in (each.attributes or [TOBACCO])]


@pytest.mark.parametrize(
    ("view", "count", "action", "unseen"),
    [
        ("scrawl", 3, "allow", []),
        ("scrawl", 10, "review", [("illegible_text", 10)]),
        ("look-alike", 3, "allow", []),
        ("look-alike", 5, "review", [("unjudged_views", 2)]),
    ],
)
def test_the_judge_clears_only_the_pages_that_it_saw(cascade, view, count, action, unseen):
    verdict = cascade.moderate(cascade.joined([cascade.picture(**HARMLESS[view]) for _ in range(count)]))
    assert (verdict.action, kinds(verdict)) == (action, unseen)


def test_frames_with_text_past_the_limit_are_counted(cascade):
    cascade.routing = replace(cascade.routing, max_ocr_frames=2)
    verdict = cascade.moderate(cascade.joined([cascade.picture(text="Hello") for _ in range(5)], ".png"))
    assert (verdict.action, kinds(verdict)) == ("review", [("unread_text", 3)])
    assert "unread-text" in [reason.rule for reason in verdict.reasons]


def test_ocr_reads_all_the_pages_of_a_file_from_one_decoding(cascade, monkeypatch):
    asked, decode = [], Decoders.decode
    monkeypatch.setattr(Decoders, "decode", lambda *given: asked.append(given[1].spots) or decode(*given))
    verdict = cascade.moderate(cascade.joined([cascade.picture(text="Hello") for _ in range(20)]))
    assert verdict.action == "allow"
    assert [spots and len(spots) for spots in asked] == [None, 20]


def test_a_degraded_no_settles_nothing(cascade):
    cascade.models.degraded = True
    verdict = cascade.moderate(cascade.picture(tobacco_presence=0.3))
    assert (verdict.action, kinds(verdict)) == ("review", [("degraded_answer", 1)])


@pytest.mark.parametrize(("scripts", "action"), [(("latin",), "review"), (("latin", "thai"), "allow")])
def test_a_judge_is_asked_only_about_scripts_that_it_reads(cascade, scripts, action):
    cascade.models.scripts = scripts
    verdict = cascade.moderate(cascade.picture(illegible="thai"))
    assert (verdict.action, bool(cascade.models.asked)) == (action, action == "allow")
    assert [(each.scripts, TOBACCO in each.attributes) for each in verdict.unseen] == [
        (("thai",), action == "review")
    ]


def test_the_judge_is_quoted_only_lines_that_it_reads(cascade):
    cascade.moderate(cascade.picture(tobacco_presence=0.4, text="Good morning\n좋은 아침"))
    assert [text for _, text in cascade.models.asked] == ["", "Good morning"]


def test_the_judge_is_quoted_the_words_that_matter_in_a_long_text(cascade):
    cascade.moderate(cascade.picture(), text="filler " * 300 + "cigarettes " + "filler " * 300)
    assert "cigarettes" in cascade.models.asked[-1][1]


@pytest.mark.parametrize(("pages", "partial"), [(8, False), (9, True)])
def test_an_answer_about_only_some_pages_says_so(cascade, pages, partial):
    document = cascade.joined([cascade.picture(judged={"logo": 0.1}) for _ in range(pages)])
    verdict = cascade.moderate(document, questions=(Question("logo", "Is there a logo?"),))
    assert (verdict.answers[0].partial, kinds(verdict)) == (partial, [("unasked_views", 1)] * partial)


@pytest.mark.parametrize(
    ("key", "in_doubt", "action"),
    [
        ("", (), "review"),
        ("unread_text: allow", (), "allow"),
        ("unread_text: block", (), "block"),
        ("unread_text: allow", ("gambling",), "review"),
        ("unread_text: warn", ("sexy",), "review"),
    ],
)
def test_a_policy_says_what_follows_from_unread_text_alone(cascade, tmp_path, key, in_doubt, action):
    general = one_rule("gambling >= 0.5 || sexy >= 0.5", head=f"match: {{}}\n{key}")
    rules = with_changes(cascade.rules, policies=load_policies(write_policies(tmp_path, general=general)))
    item = supposed_item(cascade.event(), {}, in_doubt, rules, unread_text=True)
    assert decide(item, rules.policies).action == action


def test_evidence_names_the_words_and_where_they_were(cascade):
    verdict = cascade.moderate(cascade.picture(text="Fine cigars"), text="Only $12", service="marketplace")
    tobacco = next(each for each in verdict.evidence if each.attribute == "tobacco_presence")
    assert [(each.text, each.in_caption) for each in tobacco.words] == [("$12", True), ("cigars", False)]


def test_the_words_of_a_picture_are_withheld_with_its_text(cascade):
    item = supposed_item(replace(cascade.event(), text="Cigars $12"), {}, (), cascade.rules)
    evidence = item.evidence["tobacco_presence"]
    item.evidence[evidence.attribute] = replace(
        evidence, words=(replace(evidence.words[0], in_caption=False), *evidence.words[1:])
    )
    verdict = decide(item, cascade.rules.policies, with_ocr_text=False)
    assert [each.text for each in verdict.evidence[0].words if not each.in_caption] == []
    assert [each.text for each in verdict.evidence[0].words] != []
