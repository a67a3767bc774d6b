"""The escalate stage: put each doubt that matters to the judge, and then the event's own questions."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from siftline.contract.event import Question
from siftline.contract.item import Item, ViewRef
from siftline.contract.names import StageName
from siftline.contract.scripts import scripts_in
from siftline.contract.verdict import UnseenKind
from siftline.media.reader import MediaReader, Upload
from siftline.media.view import View
from siftline.models.judge.judge import Frame, Judge
from siftline.models.judge.prompt import MAX_TEXT_BYTES
from siftline.models.judge.scripts import ONLY_LATIN
from siftline.models.text.judge import TextJudge
from siftline.policy.watch import Watched
from siftline.stages.briefing import (
    for_the_judge,
    is_quoted,
    quote,
    reads,
    reads_illegible,
    spots_to_judge,
)
from siftline.stages.judge_score import JudgeScore, audit, weigh_judge_score
from siftline.stages.judged_text import judge_text, text_doubts
from siftline.stages.routing import Doubts, Router
from siftline.stages.rules import Rules
from siftline.stages.stage import SPARE_THREADS, Routed
from siftline.stages.summary import sum_up
from siftline.stages.uploads import with_upload


@dataclass
class EscalateStage:
    rules: Watched[Rules]
    reader: MediaReader
    judge: Judge
    router: Router
    concurrency: int = 0
    name: str = StageName.ESCALATE
    text_judge: TextJudge | None = None

    def __post_init__(self) -> None:
        self.concurrency = self.concurrency or self.judge.concurrency + SPARE_THREADS

    @staticmethod
    def wants(item: Item, doubts: Doubts) -> bool:
        readable = [state for state in item.media if state.status != "failed"]
        seen = {
            name
            for state in readable
            for name in for_the_judge(state, doubts.told_by_text, doubts.judge_reads)
        }
        read = {
            name for state in (item.caption, *readable) for name in text_doubts(state, doubts.judged_text)
        }
        open_doubts = seen.difference(doubts.of_text) | read
        return bool(item.event.questions and readable) or not open_doubts.isdisjoint(doubts.decisive)

    def process(self, item: Item, *, last_try: bool = False) -> list[Routed]:
        rules = self.rules.current
        if item.audit:
            self._audit(item, rules)
            return []
        self._settle_texts(item, rules)
        if item.media:
            item.models[self.name] = self.judge.name
        for index, state in enumerate(item.media):
            # One picture's answer can settle the action, and spare the judge the rest.
            sum_up(item, rules.told_by_text)
            names = for_the_judge(state, rules.told_by_text, self._scripts) & self.router.decisive(
                item, item.doubts, rules
            )
            for name, judged in self.opinions(item, index, names, rules, last_try).items():
                weigh_judge_score(state, name, judged, rules)
        if item.event.questions:
            self._answer(item, last_try)
        return self.router.route(item, self.name, rules)

    def _settle_texts(self, item: Item, rules: Rules) -> None:
        for state in filter(None, (item.caption, *item.media)):
            if self.text_judge and (names := text_doubts(state, rules.text)):
                sum_up(item, rules.told_by_text)
                judge_text(
                    item,
                    state,
                    names & self.router.decisive(item, item.doubts, rules),
                    self.text_judge,
                    rules,
                )

    @property
    def _scripts(self) -> Collection[str]:
        # A judge that was written for an earlier release declares none.
        return getattr(self.judge, "scripts", ONLY_LATIN)

    def _audit(self, item: Item, rules: Rules) -> None:
        findings = item.media[0].findings
        settled = {name: (0.0, 1.0) for name, finding in findings.items() if not finding.doubt}
        names = self.router.decisive(item, settled, rules)
        for name, judged in self.opinions(item, 0, names, rules, last_try=True).items():
            audit(name, findings[name].score, judged, rules)

    def opinions(
        self, item: Item, index: int, names: Collection[str], rules: Rules, last_try: bool
    ) -> dict[str, JudgeScore]:
        """Ask about each attribute on the views that matter to it, and keep the strongest yes."""
        state, most = item.media[index], self.router.settings.max_judged_views
        illegible = state.illegible if reads_illegible(state, self._scripts) else ()
        wanted = {
            name: spots_to_judge(state, name, illegible if name in rules.told_by_text else ())
            for name in rules.attributes.attributes
            if name in names
        }
        questions: defaultdict[ViewRef, list[Question]] = defaultdict(list)
        for name, spots in wanted.items():
            for spot in spots[:most]:
                questions[spot].append(Question(name, rules.attributes.attributes[name].question))
        if not questions or state.status == "failed":
            return {}

        views: list[View] = []

        def fetch(upload: Upload) -> None:
            views.extend(upload.views(list(questions), self.judge.max_side))

        with_upload(self.reader, item, index, fetch, last_try=last_try)
        text = quote([state.text, item.event.text], state.words, self._scripts, MAX_TEXT_BYTES)
        # The classifier reads large words too. Beside half an offer, they may be what raised its doubt.
        blind = rules.cues.awaits_more(state.cues) and not reads(self._scripts, scripts_in(state.text))
        opinions = {}
        for name, judged in self._strongest(views, questions, text).items():
            finding, left = state.findings[name], wanted[name][most:]
            uninformed = (blind and name in rules.told_by_text) or not is_quoted(finding.words, text)
            opinions[name] = judged._replace(
                unjudged=finding.unjudged + len(set(left) & set(finding.spots)),
                text_judged=bool(illegible) and set(illegible) <= set(wanted[name][:most]),
                uninformed=finding.doubt and uninformed,
            )
        return opinions

    def _strongest(
        self, views: Sequence[View], questions: Mapping[ViewRef, list[Question]], text: str
    ) -> dict[str, JudgeScore]:
        opinions: dict[str, JudgeScore] = {}
        degraded = set()
        for view in views:
            # Asked both without the text and with it, so that text can add to a yes and never take from it.
            for quoted in dict.fromkeys(["", text]):
                replies = self.judge.ask([[Frame(view.pixels)]], questions[view.spot], quoted)
                for question, reply in zip(questions[view.spot], replies, strict=True):
                    judged = JudgeScore(reply.probabilities["yes"], reply.model, view.spot)
                    if question.id not in opinions or judged.yes > opinions[question.id].yes:
                        opinions[question.id] = judged
                    if reply.degraded:
                        degraded.add(question.id)
        return {name: judged._replace(degraded=name in degraded) for name, judged in opinions.items()}

    def _answer(self, item: Item, last_try: bool) -> None:
        readable = [index for index, state in enumerate(item.media) if state.status != "failed"]
        count = max(1, self.judge.max_frames // max(1, len(readable)))
        clips: list[list[Frame]] = []
        in_part = False
        for index in readable:
            views: list[View] = []
            state = item.media[index]
            with_upload(
                self.reader, item, index, partial(self._fetch_frames, count, views), last_try=last_try
            )
            if views:
                clips.append([Frame(view.pixels, view.spot.time_s) for view in views])
            if len(views) == count < state.views:
                state.skipped[UnseenKind.UNASKED_VIEWS] = state.views - count
                # Frames stand for the stretches between them, as pages and tiles do not.
                in_part |= views[0].spot.time_s is None
            in_part |= not reads(self._scripts, scripts_in(state.text) | set(state.illegible_scripts))
        if clips:
            texts = [*(state.text for state in item.media), item.event.text]
            replies = self.judge.ask(
                clips, item.event.questions, quote(texts, (), self._scripts, MAX_TEXT_BYTES)
            )
            item.answers = [
                replace(reply.as_answer(question), partial=in_part)
                for question, reply in zip(item.event.questions, replies, strict=True)
            ]

    def _fetch_frames(self, count: int, views: list[View], upload: Upload) -> None:
        views += upload.frames(count, self.judge.max_side)

    def close(self) -> None:
        self.rules.close()
        self.reader.close()
        self.judge.close()
        if self.text_judge:
            self.text_judge.close()
