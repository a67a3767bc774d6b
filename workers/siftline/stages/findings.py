"""How scores are recorded, moved by text, and summed up for the policy. No I/O."""

from collections.abc import Collection

from siftline.contract.item import Finding, Item, MediaState, Range, Spot
from siftline.contract.names import StageName
from siftline.contract.verdict import Evidence
from siftline.policy.cues import text_score
from siftline.stages.rules import Rules

SCORE_DIGITS = 6


def within(band: Range, score: float) -> bool:
    return band[0] < score < band[1]


def weigh_text(
    state: MediaState, cues: Collection[str], stage: StageName, rules: Rules, spot: Spot | None = None
) -> None:
    """Raise a media entry's scores by the cues in its caption, or in the text that was read at `spot`.

    Cues add up over the caption and the views, since a price may come a frame after the product. Picture and
    text are independent witnesses, and either is enough. No words can lower a score.
    """
    found = rules.cues.combined([*cues, *state.cues])
    state.cues = tuple(sorted(found))
    for name, attribute in rules.attributes.attributes.items():
        earlier = state.findings.get(name, Finding(0.0, stage))
        visual = earlier.score if earlier.visual is None else earlier.visual
        told = text_score(attribute.cues, found)
        score = round(1 - (1 - visual) * (1 - told), SCORE_DIGITS)
        if told and score > earlier.score:
            state.findings[name] = Finding(
                score,
                stage,
                doubt=within(rules.calibration.doubt(name), score),
                spots=(spot,) if spot and told > visual else earlier.spots,
                cues=tuple(cue for cue in attribute.cues if cue in found),
                visual=visual,
            )


def for_the_judge(state: MediaState, told_by_text: Collection[str]) -> set[str]:
    """What only the judge can settle: the attributes in doubt, and those that illegible text may hide."""
    return {
        name
        for name, finding in state.findings.items()
        if finding.stage != StageName.ESCALATE
        and (finding.doubt or (state.illegible and name in told_by_text))
    }


def sum_up(item: Item, told_by_text: Collection[str]) -> None:
    """Work out the item's `evidence` and `doubts`. An event has an attribute if any of its media has it."""
    evidence: dict[str, Evidence] = {}
    ranges: dict[str, Range] = {}
    for index, state in enumerate(item.media):
        unsettled = for_the_judge(state, told_by_text).union(told_by_text if state.unread else ())
        for name, finding in state.findings.items():
            if name not in evidence or finding.score > evidence[name].score:
                evidence[name] = _evidence(name, finding, index)
            low, high = ranges.get(name, (0.0, 0.0))
            ranges[name] = (
                max(low, 0.0 if finding.doubt else finding.score),
                max(high, 1.0 if finding.doubt or name in unsettled else finding.score),
            )
    item.evidence = evidence
    item.doubts = {name: (low, high) for name, (low, high) in ranges.items() if low < high}


def _evidence(name: str, finding: Finding, index: int) -> Evidence:
    if not finding.spots:
        return Evidence(name, finding.score, finding.stage, cues=finding.cues)
    spot = finding.spots[0]
    return Evidence(name, finding.score, finding.stage, index, spot.time_s, spot.page, finding.cues)
