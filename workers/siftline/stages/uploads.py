"""Going through an item's media so that one bad entry does not hide the others."""

from collections.abc import Callable

from siftline.contract.errors import BadInput, PassingFault
from siftline.contract.item import Item
from siftline.media.reader import MediaReader, Upload


def with_upload(
    reader: MediaReader, item: Item, index: int, work: Callable[[Upload], None], *, last_try: bool
) -> None:
    """Fetch one media entry, check it against the hash that the first stage saw, and work on it.

    A fault that no retry will mend is recorded on the item, and the scores so far stand.
    """
    state = item.media[index]
    try:
        with reader.open(item.event.media[index], state.sha256) as upload:
            state.sha256 = upload.sha256
            work(upload)
    except (BadInput, PassingFault) as fault:
        if isinstance(fault, PassingFault) and not last_try:
            raise
        state.status, state.error = "failed", fault.failure
        item.fail(fault.failure)
