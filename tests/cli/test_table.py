from datetime import UTC, datetime

from siftline.cli.table import print_verdicts
from siftline.contract.verdict import Action, Answer, PolicyRef, Reason, Verdict


def test_a_row_gives_the_id_as_it_is_the_answers_and_what_is_undecided(capsys):
    now = datetime.now(UTC)
    verdict = Verdict(
        id="[bold]:cat:.png",
        action=Action.REVIEW,
        submitted_at=now,
        decided_at=now,
        reasons=(Reason("undecided", ""),),
        scores={"gambling": 0.01, "violence": 0.48},
        undecided=("gambling", "violence"),
        answers=(Answer("logo", "no", 0.8, {"yes": 0.2, "no": 0.8}, "local"),),
        policy=PolicyRef("teen", "1"),
    )
    print_verdicts([verdict], as_json=False)
    row = capsys.readouterr().out.splitlines()[1].rstrip()
    assert row.startswith("[bold]:cat:.png")
    assert row.endswith("undecided (violence 0.48); logo: no (0.80); needs gambling, violence")
