import pytest
from msgspec.structs import replace

from siftline.contract.codec import encode
from siftline.contract.errors import Failure, SetupError
from siftline.contract.verdict import Source
from siftline.policy.policies import load_policies
from siftline.policy.verdicts import decide
from siftline.tuning.backtest import Backtest, read_file, read_stored, summarise
from tests.policy.folders import one_rule, scored, write_policies

ITEMS = {
    "harmless": scored(),
    "newly blocked": scored(gambling=0.9),
    "no longer blocked": scored(sexy=0.6),
    "judge skipped": scored(doubts=["gambling"]),
    "never scored": scored(gambling=None),
    "left open before": scored(doubts=["sexy"]),
    "failed": replace(scored(gambling=None), error=Failure("corrupt_media", "")),
}


@pytest.fixture
def backtest(tmp_path):
    current = load_policies(write_policies(tmp_path, general=one_rule()))
    candidate = load_policies(write_policies(tmp_path, general=one_rule("sexy > 0.7 || gambling > 0.5")))
    return Backtest(current, candidate)


def run(backtest, messages):
    return backtest.run(read_stored(encode(message), "here") for message in messages)


@pytest.mark.parametrize("as_verdicts", [True, False])
def test_it_tells_what_changes_from_what_it_cannot_know(backtest, as_verdicts):
    replays = run(
        backtest, [decide(item, backtest.current) if as_verdicts else item for item in ITEMS.values()]
    )
    assert {
        name: (each.before, each.after, each.needs) for name, each in zip(ITEMS, replays, strict=True)
    } == {
        "harmless": ("allow", "allow", ()),
        "newly blocked": ("allow", "block", ()),
        "no longer blocked": ("block", "allow", ()),
        "judge skipped": ("allow", None, ("gambling",)),
        "never scored": ("allow", None, ("gambling",)),
        "left open before": ("review", "review", ()),
        "failed": ("review", "review", ()),
    }
    summary = summarise(replays)
    assert (summary.same, summary.changed, summary.unknown, summary.needs) == (3, 2, 2, {"gambling": 2})


def test_the_policy_that_gave_the_verdicts_changes_none(backtest):
    same = Backtest(backtest.current, backtest.current)
    assert {each.result for each in run(same, [decide(item, same.current) for item in ITEMS.values()])} == {
        "same"
    }


def test_only_a_submissions_highest_revision_counts(backtest):
    first = replace(decide(ITEMS["failed"], backtest.current), source=Source("t", 0, 1))
    second = replace(decide(ITEMS["newly blocked"], backtest.current), source=first.source, revision=1)
    assert [each.after for each in run(backtest, [first, second, first])] == ["block"]


def test_a_shadow_is_tried_only_when_asked_for(tmp_path):
    trial = one_rule("gambling > 0.5", head="shadow_of: general")
    policies = load_policies(write_policies(tmp_path, general=one_rule(), trial=trial))
    afters = [
        run(Backtest(policies, policies, shadow), [scored(gambling=0.9)])[0].after for shadow in (False, True)
    ]
    assert afters == ["allow", "block"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_bare_scores_are_read_from_a_file(backtest, tmp_path, encoding):
    path = tmp_path / "scores.jsonl"
    path.write_text(
        '{"id": "é", "scores": {"sexy": 0, "gambling": 1}}\n\n', encoding=encoding, newline="\r\n"
    )
    assert [(each.id, each.before, each.after) for each in backtest.run(read_file(path))] == [
        ("é", "allow", "block")
    ]


@pytest.mark.parametrize(
    "line", ["id,sexy", '{"id": "a"}', '{"scores": {"sexy": 80}}', '{"scores": {}, "schema": 2}']
)
def test_a_line_that_cannot_be_replayed_is_named(tmp_path, line):
    (tmp_path / "bad.jsonl").write_text(f'{{"scores": {{}}}}\n{line}\n')
    with pytest.raises(SetupError, match=r"bad\.jsonl:2: "):
        list(read_file(tmp_path / "bad.jsonl"))
