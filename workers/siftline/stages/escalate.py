"""The escalate stage: put each doubt that matters to the judge, and then the event's own questions."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from siftline.contract.event import Question
from siftline.contract.item import Item, Spot
from siftline.contract.names import StageName
from siftline.media.reader import MediaReader, Upload
from siftline.media.view import View
from siftline.models.judge.judge import Frame, Judge
from siftline.policy.watch import Watched
from siftline.stages.findings import for_the_judge, sum_up
from siftline.stages.opinion import Opinion, audit, weigh_opinion
from siftline.stages.routing import Router
from siftline.stages.rules import Rules
from siftline.stages.stage import Routed
from siftline.stages.uploads import with_upload


@dataclass
class EscalateStage:
    rules: Watched[Rules]
    reader: MediaReader
    judge: Judge
    router: Router
    concurrency: int
    name: StageName = StageName.ESCALATE

    def process(self, item: Item, *, last_try: bool = False) -> list[Routed]:
        rules = self.rules.current
        if item.audit:
            self._audit(item, rules)
            return []
        item.models[self.name] = self.judge.name
        for index, state in enumerate(item.media):
            # One picture's answer can settle the action, and spare the judge the rest.
            sum_up(item, rules.told_by_text)
            names = for_the_judge(state, rules.told_by_text) & self.router.decisive(item, item.doubts, rules)
            for name, opinion in self.opinions(item, index, names, rules, last_try).items():
                weigh_opinion(state, name, opinion, rules)
        if item.event.questions:
            self._answer(item, last_try)
        return self.router.route(item, self.name, rules)

    def _audit(self, item: Item, rules: Rules) -> None:
        findings = item.media[0].findings
        settled = {name: (0.0, 1.0) for name, finding in findings.items() if not finding.doubt}
        names = self.router.decisive(item, settled, rules)
        for name, opinion in self.opinions(item, 0, names, rules, last_try=True).items():
            audit(name, findings[name].score, opinion, rules)

    def opinions(
        self, item: Item, index: int, names: Collection[str], rules: Rules, last_try: bool
    ) -> dict[str, Opinion]:
        """Ask about each attribute on the views that matter to it, and keep the strongest yes."""
        state = item.media[index]
        questions: defaultdict[Spot, list[Question]] = defaultdict(list)
        for name, attribute in rules.attributes.attributes.items():
            if name in names:
                finding = state.findings[name]
                spots = (finding.spots if finding.doubt or not state.illegible else ()) + state.illegible
                for spot in list(dict.fromkeys(spots))[: self.router.settings.max_judged_views]:
                    questions[spot].append(Question(name, attribute.question))
        if not questions or state.status == "failed":
            return {}

        views: list[View] = []

        def fetch(upload: Upload) -> None:
            views.extend(upload.views(list(questions), self.judge.max_side))

        with_upload(self.reader, item, index, fetch, last_try=last_try)
        opinions: dict[str, Opinion] = {}
        text = _quote(item, [state.text])
        for view in views:
            # Asked both without the text and with it, so that text can add to a yes and never take from it.
            for quoted in dict.fromkeys(["", text]):
                replies = self.judge.ask([[Frame(view.pixels)]], questions[view.spot], quoted)
                for question, reply in zip(questions[view.spot], replies, strict=True):
                    opinion = Opinion(reply.probabilities["yes"], reply.model, view.spot)
                    if question.id not in opinions or opinion.yes > opinions[question.id].yes:
                        opinions[question.id] = opinion
        return opinions

    def _answer(self, item: Item, last_try: bool) -> None:
        readable = [index for index, state in enumerate(item.media) if state.status != "failed"]
        clips: list[list[Frame]] = []

        def fetch(upload: Upload) -> None:
            views = upload.frames(max(1, self.judge.max_frames // len(readable)), self.judge.max_side)
            clips.append([Frame(view.pixels, view.spot.time_s) for view in views])

        for index in readable:
            with_upload(self.reader, item, index, fetch, last_try=last_try)
        if clips:
            questions = item.event.questions
            replies = self.judge.ask(clips, questions, _quote(item, [state.text for state in item.media]))
            item.answers = [
                reply.as_answer(question) for question, reply in zip(questions, replies, strict=True)
            ]

    def close(self) -> None:
        self.rules.close()
        self.reader.close()
        self.judge.close()


def _quote(item: Item, texts: Sequence[str]) -> str:
    return "\n".join(filter(None, [*texts, item.event.text]))
