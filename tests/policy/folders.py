"""Small rules folders and items for the policy's tests."""

from datetime import UTC, datetime
from textwrap import dedent

from siftline.contract.event import Event, Media
from siftline.contract.item import Item, MediaState
from siftline.contract.shipped import RULES_DIR
from siftline.contract.verdict import Evidence
from siftline.policy.attributes import load_attributes

ATTRIBUTES = tuple(load_attributes(RULES_DIR).attributes)


def one_rule(when="sexy >= 0.5", action="block", head="match: {}"):
    return f"{head}\nrules:\n  - name: only\n    when: >-\n      {when}\n    action: {action}\n"


def write_policies(directory, **texts):
    (directory / "policies").mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (directory / "policies" / f"{name}.yaml").write_text(dedent(text), encoding="utf-8")
    return directory


def scored(context=None, *, doubts=(), questions=(), **scores):
    """An item with one picture. Other attributes score 0, and one given as None was never scored."""
    every = dict.fromkeys(ATTRIBUTES, 0.0) | scores
    return Item(
        event=Event("post", (Media("s3://uploads/1.jpg"),), context=context or {}, questions=questions),
        submitted_at=datetime.now(UTC),
        media=[MediaState("0" * 64)],
        evidence={
            name: Evidence(name, score, "classify", 0) for name, score in every.items() if score is not None
        },
        doubts=dict.fromkeys(doubts, (0.0, 1.0)),
        stages=["classify"],
    )
