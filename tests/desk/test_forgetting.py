from siftline.contract.shipped import RULES_DIR
from siftline.desk import labels
from siftline.stages.rules import load_rules
from tests.desk.uploads import decide, record, upload


def test_old_records_expire_unless_they_wait_for_a_person(desk):
    keys = [
        record(desk, "old", "block", days_ago=31, file=b"old"),
        record(desk, "waits", days_ago=31),
        record(desk, "new", "block", days_ago=29),
    ]
    desk.forgetting.expire()
    assert [bool(desk.records.get(key)) for key in keys] == [False, True, True]
    assert desk.store.uploads_before(float("inf")) == []


def test_erasing_leaves_no_trace_in_any_file(desk, tmp_path, request):
    theirs = upload("id-zebra", uploader="user-zebra", text="text-zebra", file=b"picture-zebra")
    desk.recording.add(theirs)
    (key,) = [each.key for each in desk.records.by_uploader("user-zebra")]
    decide(desk, key, abusive_language=True)
    desk.decisions.appeal(key, "shop", "appeal-zebra")
    decide(desk, record(desk, "id-otter", uploader="bob", text="text-otter", file=b"picture-otter"))
    desk.copies.make_due()
    labels.export(desk, load_rules(RULES_DIR), tmp_path / "export", "lead")

    def holding(word):
        files = [*tmp_path.rglob("*")]
        if not desk.database.is_sqlite:
            (server := request.getfixturevalue("postgres")).run("CHECKPOINT")
            with desk.database.read() as connection:
                own = connection.exec_driver_sql(
                    "SELECT oid FROM pg_database WHERE datname = current_database()"
                )
                files += (server.data / "base" / str(own.scalar())).iterdir()
        return [path for path in files if path.is_file() and word in path.read_bytes()]

    assert len(holding(b"zebra")) >= 6
    assert desk.forgetting.erase("user-zebra", "root", rewrite=True) == (1, True, [])
    desk.recording.add(theirs)  # Kafka still has it
    assert holding(b"zebra") == []
    assert len(holding(b"otter")) >= 5
