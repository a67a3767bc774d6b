"""EasyOCR, for Korean, Thai and the other scripts that the default engine cannot read."""

import threading
import warnings
from importlib.metadata import version
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from siftline.contract.errors import SetupError
from siftline.models.ocr.engine import Line, Pixels
from siftline.models.ocr.settings import OcrSettings
from siftline.models.threads import cpu_count

# EasyOCR's confidence is a product over characters, so sound lines often score as low as 0.4.
_MIN_CONFIDENCE = 0.3


class EasyEngine:
    """Downloads its weights on first use, and runs on a GPU where torch finds one. Raises `SetupError`."""

    def __init__(self, settings: OcrSettings) -> None:
        try:
            import easyocr
            import torch
        except ImportError as error:
            raise SetupError(f"EasyOCR cannot be imported ({error}): install siftline[easyocr].") from None
        # Both warnings are about EasyOCR's use of torch, and the second comes with every picture.
        warnings.filterwarnings("ignore", message=".*quantiz.*deprecated")
        warnings.filterwarnings("ignore", message=".*pin_memory.*")
        torch.set_num_threads(settings.threads or cpu_count())
        languages = list(settings.languages)
        folder = Path(settings.weights_dir or Path(easyocr.config.MODULE_PATH, "model")).expanduser()
        # Without a folder of ours for user networks, EasyOCR would make one in a home that may be read-only.
        folders = dict.fromkeys(["model_storage_directory", "user_network_directory"], str(folder))
        try:
            # With no networks, this only checks the languages, which otherwise comes after a large download.
            easyocr.Reader(languages, detector=False, recognizer=False, verbose=False, **folders)
            self._reader = easyocr.Reader(languages, verbose=False, **folders)
        except ValueError as error:
            reason = " ".join(map(str, error.args))
            raise SetupError(f"EasyOCR cannot read ocr.languages = {languages}: {reason}.") from None
        # EasyOCR checks a download's checksum with `assert`.
        except (OSError, AssertionError, BadZipFile) as error:
            raise SetupError(
                f"EasyOCR's weights for {languages} are not in {folder} and could not be downloaded "
                f"({error}): copy them there, or set ocr.weights_dir."
            ) from None
        # torch already spreads one picture over every core.
        self._turn = threading.Lock()
        self.name = f"easyocr-{version('easyocr')}-{'+'.join(languages)}"

    def lines(self, pixels: Pixels) -> list[Line]:
        with self._turn:
            found = self._reader.readtext(pixels)
        lines = []
        for corners, text, confidence in found:
            line = Line(np.array(corners, np.float32), text.strip())
            lines.append(line if confidence >= _MIN_CONFIDENCE else line._replace(unread=line.span))
        return lines
