"""From any of Pillow's modes and any colour profile to the sRGB that a viewer would see. No I/O."""

import io
from collections.abc import Callable
from functools import lru_cache
from itertools import product

from PIL import Image, ImageChops, ImageFilter, ImageStat

from siftline.media.decode.source import fitted

# In order of preference. One of the five stands out against any mix of white, black and grey.
_BACKDROPS = (255, 0, 128, 192, 64)
_CLEAR_CONTRAST = 96
_BACKDROP_SAMPLE_SIDE = 1024
# A profile that moves colours less than this, out of 255, is sRGB by another name.
_SAME_COLOUR = 1.0

Conversion = Callable[[Image.Image], Image.Image | None]


def eight_bit(image: Image.Image) -> Image.Image:
    """The picture as L, LA, RGB, RGBA or CMYK: the modes that can be resized without harm."""
    if image.mode.startswith("I") or image.mode == "F":
        return _deep_grey(image)
    # Most screenshots have an alpha channel and make no use of it.
    if image.has_transparency_data and not (
        image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255
    ):
        mode = "LA" if image.mode in ("1", "L", "LA") else "RGBA"
    elif image.mode in ("L", "CMYK"):
        mode = image.mode
    else:
        mode = "L" if image.mode == "1" else "RGB"
    return image if image.mode == mode else image.convert(mode)


def backdrop(image: Image.Image) -> int:
    """The grey to put behind transparency: the one that hides the least of what borders on it."""
    if image.mode not in ("LA", "RGBA"):
        return _BACKDROPS[0]
    sample = image.resize(fitted(*image.size, _BACKDROP_SAMPLE_SIDE), Image.Resampling.NEAREST)
    alpha = sample.getchannel("A")
    near_transparency = alpha.filter(ImageFilter.BoxBlur(2)).point(lambda level: 255 * (level < 250))
    visible = alpha.point(lambda level: 255 * (level > 32))
    counts = sample.convert("L").histogram(ImageChops.darker(near_transparency, visible))

    def hidden(grey: int) -> int:
        return sum(
            count * max(0, _CLEAR_CONTRAST - abs(luma - grey)) ** 2 for luma, count in enumerate(counts)
        )

    return min(_BACKDROPS, key=hidden)


def to_srgb(image: Image.Image, profile: bytes | None, grey: int) -> Image.Image:
    """Turn what `eight_bit` gave into RGB, with that grey behind any transparency."""
    alpha = image.getchannel("A") if image.mode in ("LA", "RGBA") else None
    if alpha:
        image = image.convert(image.mode.removesuffix("A"))
    if profile and (conversion := _conversion(profile, image.mode)):
        image = conversion(image) or image
    if image.mode != "RGB":
        image = image.convert("RGB")
    return Image.composite(image, Image.new("RGB", image.size, (grey,) * 3), alpha) if alpha else image


def _deep_grey(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips, which turns all but the darkest levels white."""
    import numpy as np

    levels = np.asarray(image)
    if image.mode.startswith("I;16"):
        grey = Image.fromarray((levels >> 8).astype(np.uint8))
    else:
        levels = np.nan_to_num(levels, posinf=0, neginf=0).astype(np.float32)
        # Such files do not say what is white, so take the first usual range that holds every level.
        top = float(levels.max())
        white = next((limit for limit in (1, 255, 65535) if top <= limit), top)
        grey = Image.fromarray((levels.clip(0) * (255 / white)).round().astype(np.uint8))
    if (key := image.info.get("transparency")) is not None:
        grey.putalpha(Image.fromarray(levels != key))
    return grey


@lru_cache(maxsize=16)
def _conversion(profile: bytes, mode: str) -> Conversion | None:
    """None where the profile changes nothing, or is broken: viewers ignore it then, too."""
    from PIL import ImageCms

    try:
        transform = ImageCms.buildTransform(
            ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB"), mode, "RGB"
        )
    except (ImageCms.PyCMSError, OSError):
        return None
    colours = bytes(level for colour in product(range(0, 256, 51), repeat=3) for level in colour)
    probe = Image.frombytes("RGB", (len(colours) // 3, 1), colours).convert(mode)
    moved = ImageChops.difference(transform.apply(probe), probe.convert("RGB"))
    return transform.apply if max(ImageStat.Stat(moved).rms) > _SAME_COLOUR else None
