"""Stages that do what a test tells them, and records to give them."""

import json
from datetime import UTC, datetime

from siftline.contract.codec import encode
from siftline.contract.event import Event, Media
from siftline.contract.item import Item
from siftline.contract.names import StageName
from siftline.contract.verdict import Action, PolicyRef, Source, Verdict
from siftline.stages.stage import Routed

SOURCE = Source("moderation.submitted", 3, 1207)
SUBMITTED_AT = datetime(2026, 1, 2, tzinfo=UTC)


class Scripted:
    """Calls `work` on each item, which may change it, block or raise, and then passes the item on."""

    def __init__(self, name, work=lambda item: None, concurrency=4):
        self.name, self.concurrency = StageName(name), concurrency
        self.work = work
        self.calls, self.last_tries = [], []

    def process(self, item, *, last_try=False):
        self.calls.append(item.event.id)
        self.last_tries.append(last_try)
        if (outcome := self.work(item)) is not None:
            return outcome
        item.stages.append(self.name)
        return verdict_on(item) if self.name is StageName.POLICY else [Routed(item, StageName.POLICY)]

    def close(self):
        pass


def raising(error):
    def work(item):
        item.stages.append("half-done")
        raise error

    return work


def verdict_on(item, **fields):
    plain = {
        "id": item.event.id,
        "revision": item.revision,
        "action": Action.REVIEW if item.error else Action.ALLOW,
        "source": item.source,
        "submitted_at": item.submitted_at,
        "decided_at": datetime.now(UTC),
        "stages": tuple(item.stages),
        "context": item.event.context,
        "policy": PolicyRef("test", "1"),
        "error": item.error,
    }
    return Verdict(**plain | fields)


def event(id="post", **fields):
    return json.dumps({"id": id, "media": [{"uri": "s3://uploads/1.jpg"}], **fields}).encode()


def item(id="post", event_fields=None, **fields):
    body = Event(**{"id": id, "media": (Media("s3://uploads/1.jpg"),), **(event_fields or {})})
    return encode(Item(event=body, **{"source": SOURCE, "submitted_at": SUBMITTED_AT, **fields}))
