"""The ocr stage: read the views that have text, turn the text into cues, and route."""

from dataclasses import dataclass
from functools import partial

from siftline.contract.item import Item, MediaState
from siftline.contract.names import StageName
from siftline.media.reader import MediaReader, Upload
from siftline.models.ocr.reader import TextReader
from siftline.policy.watch import Watched
from siftline.stages.findings import weigh_text
from siftline.stages.routing import Router
from siftline.stages.rules import Rules
from siftline.stages.stage import Routed
from siftline.stages.uploads import with_upload

# Cues are found in all of the text, but an item carries only this much, to stay inside a Kafka message.
_CARRIED_CHARS = 16_000
# Views are decoded at full size for reading, so only a few are held at once.
_VIEWS_AT_ONCE = 4


@dataclass
class OcrStage:
    rules: Watched[Rules]
    reader: MediaReader
    text_reader: TextReader
    router: Router
    concurrency: int
    name: StageName = StageName.OCR

    def process(self, item: Item, *, last_try: bool = False) -> list[Routed]:
        rules = self.rules.current
        item.models[self.name] = self.text_reader.name
        for index, state in enumerate(item.media):
            if state.unread and state.status != "failed":
                with_upload(
                    self.reader, item, index, partial(self._read, item, state, rules), last_try=last_try
                )
        return self.router.route(item, self.name, rules)

    def _read(self, item: Item, state: MediaState, rules: Rules, upload: Upload) -> None:
        lines: dict[str, None] = {}
        while spots := state.unread[:_VIEWS_AT_ONCE]:
            for view in upload.views(spots, self.text_reader.max_side):
                reading = self.text_reader.read(view.pixels)
                lines |= dict.fromkeys([*reading.text.splitlines(), *reading.codes])
                weigh_text(state, rules.cues.find(reading.text, reading.codes), self.name, rules, view.spot)
                if reading.illegible:
                    state.illegible += (view.spot,)
            state.text = "\n".join(lines)[: _CARRIED_CHARS // len(item.media)]
            state.unread = state.unread[len(spots) :]

    def close(self) -> None:
        self.rules.close()
        self.reader.close()
