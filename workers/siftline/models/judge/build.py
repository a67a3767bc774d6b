"""Putting a judge together from its settings. Only an in-process model imports PyTorch."""

from contextlib import ExitStack, closing
from pathlib import Path

import structlog

from siftline.contract.errors import Fault, SetupError
from siftline.models.cache import cache_dir
from siftline.models.judge.checkpoint import Checkpoint, read_config, same_encoder_shape
from siftline.models.judge.density import DensityPicker
from siftline.models.judge.embedded import EmbeddedJudge
from siftline.models.judge.judge import Judge
from siftline.models.judge.profile import VERSION, Profile
from siftline.models.judge.prompt import model_name
from siftline.models.judge.server import Rejected, Server
from siftline.models.judge.settings import EMBEDDED_MODEL, JudgeSettings
from siftline.models.judge.sharing import Sharing
from siftline.models.judge.two_tier import TwoTierJudge
from siftline.models.judge.vllm import VllmJudge
from siftline.models.stored import read_stored

log = structlog.get_logger()


def build_judge(settings: JudgeSettings) -> Judge:
    """Blocks while a model downloads on first use. A server may be down meanwhile. Raises `SetupError`."""
    if settings.backend == "two_tier":
        judge = build_two_tier(settings)
        if not judge.profile:
            log.warning("the local confidence is uncalibrated; `siftline judge profile` fits it")
        return judge
    if settings.embedded:
        return EmbeddedJudge(Checkpoint.find(settings.model or EMBEDDED_MODEL), settings)
    return _connect(settings)[0]


def build_two_tier(settings: JudgeSettings) -> TwoTierJudge:
    path = settings.profile
    profile = read_stored(Path(path), Profile, VERSION, "a judge's profile") if path else None
    if settings.density and not settings.share_tokens:
        raise SetupError("judge.density needs judge.share_tokens: frames have no density to set.")
    picker = _picker(settings, profile) if settings.bandit else None
    with ExitStack() as parts:
        remote, served = _connect(settings)
        parts.enter_context(closing(remote))
        small = Checkpoint.find(settings.local_model)
        large = served or settings.model or (profile.checkpoint if profile else None)
        lender = _lender(small, large) if settings.share_tokens else None
        if profile and profile.local != (name := model_name(small.name, lender.name if lender else None)):
            raise SetupError(
                f"{settings.profile} was fitted on {profile.local}, but the local model is {name}. "
                "Run `siftline judge profile` again."
            )
        local = EmbeddedJudge(small, settings, lender)
        parts.pop_all()
    sharing = Sharing(local, remote, lender.name, settings.pruning_rate) if lender else None
    return TwoTierJudge(local, remote, settings, sharing, profile, picker)


def _connect(settings: JudgeSettings) -> tuple[VllmJudge, str | None]:
    """The judge on the server, and its checkpoint if the server is up."""
    judge = VllmJudge(Server(settings), settings)
    try:
        return judge, judge.served().checkpoint
    except Rejected as rejection:
        judge.close()
        raise SetupError(str(rejection)) from None
    except Fault as fault:
        log.warning("the judge's server is not up yet", why=str(fault))
        return judge, None


def _lender(small: Checkpoint, large: str | None) -> Checkpoint | None:
    """The large model, if the small one can see through its vision encoder."""
    try:
        if large and same_encoder_shape(small.config, read_config(large)):
            return Checkpoint.find(large)
        why = f"{large} has another kind of encoder." if large else "Set judge.model to name it in advance."
    except SetupError as error:
        why = str(error)
    log.warning("the large model gets frames instead of tokens", why=why)
    return None


def _picker(settings: JudgeSettings, profile: Profile | None) -> DensityPicker:
    if not (settings.share_tokens and profile and profile.bandit):
        raise SetupError("judge.bandit needs judge.share_tokens, and a judge.profile that was made with it.")
    folder = Path(settings.state_dir).expanduser() if settings.state_dir else cache_dir() / "bandit"
    return DensityPicker(profile.bandit, settings.delay_cost, folder)
