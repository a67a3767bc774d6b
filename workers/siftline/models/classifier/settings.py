"""Settings of the classifier."""

from typing import Annotated, Literal

from msgspec import Meta, field

from siftline.contract.section import Section
from siftline.models.plugins import BACKBONES, check_name
from siftline.models.threads import cpu_count

Device = Literal["cpu", "cuda", "tensorrt"]
Profile = Literal["fast", "int8", "fp16", "fp32"]


class ClassifierSettings(Section, frozen=True):
    model: Annotated[
        str,
        Meta(description="A fixed-resolution SigLIP or SigLIP 2: a hub name, NAME@REVISION, or a folder."),
    ] = "google/siglip2-base-patch16-224"
    device: Annotated[
        Device, Meta(description="Where the model runs. A GPU that cannot be used is an error.")
    ] = "cpu"
    profile: Annotated[
        Literal["auto", "fast", "int8", "fp16", "fp32"],
        Meta(
            description="`fast` is `int8` after a cheap glance that settles plainly harmless pictures. "
            "`fp32` is exact. `auto` is `fast` on a CPU and `fp16` on a GPU."
        ),
    ] = "auto"
    settle_below: Annotated[
        float,
        Meta(
            description="In the `fast` profile, a glance settles a picture when every score is under this. "
            "Lower misses less and is slower.",
            ge=0,
            le=1,
        ),
    ] = 0.004
    gpu_index: Annotated[int, Meta(description="Which of the visible GPUs to use.", ge=0)] = 0
    threads: Annotated[
        int, Meta(description="Cores that run the model. 0 is all that the container's limits allow.", ge=0)
    ] = 0
    batch_size: Annotated[
        int,
        Meta(description="Most pictures in one model run. 0 is 2 on a CPU and 32 on a GPU.", ge=0, le=1024),
    ] = 0
    batch_wait_s: Annotated[
        float, Meta(description="How long a picture may wait for others to fill its batch.", ge=0, le=10)
    ] = 0.005
    cache_entries: Annotated[
        int,
        Meta(
            description="Embeddings kept so that repeated pictures skip the model, 3 KB each. 0 is off.", ge=0
        ),
    ] = 10_000
    cache_dir: Annotated[
        str,
        Meta(description="The folder for exported models and prompt embeddings. Empty is ~/.cache/siftline."),
    ] = ""
    regions: Annotated[
        bool,
        Meta(description="Also score the parts of a picture. Off, subjects in collages are mostly missed."),
    ] = True
    glance: Annotated[
        str,
        Meta(
            description="A file from `siftline distill`. Empty is the shipped glance, if it fits the model; "
            "`untrained` is the model's own weights."
        ),
    ] = ""
    backbone: Annotated[str, Meta(description="`siglip`, or the name of a plug-in.")] = "siglip"
    options: Annotated[dict[str, str], Meta(description="A plug-in's own settings.")] = field(
        default_factory=dict
    )
    runtime: Annotated[
        Literal["onnxruntime", "openvino"],
        Meta(
            description="What runs the full pass in INT8. `openvino` is a little faster on some CPUs, "
            "and takes more memory."
        ),
    ] = "onnxruntime"

    def __post_init__(self) -> None:
        if self.backbone != "siglip":
            check_name(BACKBONES, "backbone", self.backbone)
        if self.device != "cpu" and self.profile in ("fast", "int8"):
            raise ValueError(f"the {self.profile} profile is for a CPU; on {self.device} use fp16 or fp32")
        if self.runtime == "openvino" and self.resolved_profile not in ("fast", "int8"):
            raise ValueError("the openvino runtime is for the fast and int8 profiles, on a CPU")

    @property
    def resolved_profile(self) -> Profile:
        if self.profile != "auto":
            return self.profile
        return "fast" if self.device == "cpu" else "fp16"

    @property
    def resolved_batch_size(self) -> int:
        return self.batch_size or (2 if self.device == "cpu" else 32)

    @property
    def lanes(self) -> int:
        """A core to each batch beats several cores on one: no thread ever waits for another."""
        return (self.threads or cpu_count()) if self.device == "cpu" else 1
