"""PDQ, Meta's perceptual hash: 256 bits, of which few change when a picture is resized or recompressed."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

HASH_BYTES = 32
# Below this a picture is nearly featureless, and its hash is close to that of every other such picture.
MIN_QUALITY = 50
# Pictures are hashed from views of this size, which the classify stage decodes anyway.
VIEW_SIDE = 640

# PDQ takes a picture of this size as it is.
_GRID = (64, 64)


class Fingerprint(NamedTuple):
    """`hashes` has a row of 32 bytes for each of the eight ways to turn and mirror; the first is as shown."""

    hashes: NDArray[np.uint8]
    quality: int

    @property
    def hex(self) -> str:
        return bytes(self.hashes[0]).hex()


def fingerprints(pixels: NDArray[np.uint8]) -> list[Fingerprint]:
    """The hash that other PDQ tools give, then a steadier one. None for a picture with too little detail.

    PDQ samples its grid a little off centre, by an amount that depends on the picture's size, and that alone
    can put a mirrored or shrunken copy out of reach. The second hash is of a grid that was sampled evenly.
    """
    from PIL import Image

    standard = _hash(pixels)
    if standard.quality < MIN_QUALITY:
        return []
    steady = _hash(np.asarray(Image.fromarray(pixels).resize(_GRID, Image.Resampling.BILINEAR)))
    return [standard, steady._replace(quality=standard.quality)]


def _hash(pixels: NDArray[np.uint8]) -> Fingerprint:
    import pdqhash

    # The library ignores strides, and would hash a transposed array as noise.
    bits, quality = pdqhash.compute_dihedral(np.ascontiguousarray(pixels))
    return Fingerprint(np.packbits(np.array(bits, np.uint8), axis=1), int(quality))
