import asyncio
import subprocess
from pathlib import Path

import pytest

from siftline.client.aio import AsyncClient
from siftline.client.sync import Client
from siftline.contract.codec import decode_verdict
from siftline.contract.event import Event, Media
from tests.client.answering import Answering
from tests.kafka import RUN

SOURCE = Path(__file__).parents[2] / "examples" / "Moderate.java"


@pytest.mark.kafka
def test_javas_client_gets_its_verdicts_and_chooses_the_partitions_that_ours_do(real):
    ids = [f"post-{number}.jpg" for number in range(12)]
    classpath = subprocess.check_output([RUN, "--classpath"], text=True).strip()
    java = ["java", "-XX:TieredStopAtLevel=1", "-cp", classpath, SOURCE, real.bootstrap, real.prefix]
    with Answering(real):
        lines = subprocess.check_output([*java, *(f"s3://uploads/{id}" for id in ids)]).splitlines()
    verdicts = [decode_verdict(line) for line in lines]
    assert [(each.id, each.action, each.policy.name) for each in verdicts] == [
        (id, "allow", "teen") for id in ids
    ]

    events = [Event(id, (Media(uri="s3://uploads/1.jpg"),)) for id in ids]

    async def submit_all():
        async with AsyncClient(real.bootstrap, real.prefix) as client:
            return await asyncio.gather(*map(client.submit, events))

    chosen = [each.source.partition for each in verdicts]
    assert len(set(chosen)) > 1
    assert [source.partition for source in asyncio.run(submit_all())] == chosen
    with Client(real.bootstrap, real.prefix) as client:
        assert [source.partition for source in client.submit_all(events)] == chosen
