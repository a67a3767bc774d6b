from datetime import UTC, datetime

from siftline.cli.table import print_verdicts
from siftline.contract.verdict import Action, PolicyRef, Reason, Verdict


def test_an_undecided_row_names_what_it_lacks_and_prints_an_id_as_it_is(capsys):
    now = datetime.now(UTC)
    verdict = Verdict(
        id="[bold]:cat:.png",
        action=Action.REVIEW,
        submitted_at=now,
        decided_at=now,
        reasons=(Reason("undecided", ""),),
        scores={"gambling": 0.01, "violence": 0.48},
        undecided=("gambling", "violence"),
        policy=PolicyRef("teen", "1"),
    )
    print_verdicts([verdict], as_json=False)
    row = capsys.readouterr().out.splitlines()[1].rstrip()
    assert row.startswith("[bold]:cat:.png")
    assert row.endswith("undecided (violence 0.48); needs gambling, violence")
