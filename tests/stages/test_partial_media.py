import struct

from PIL import Image


def two_pages(cascade, **scores):
    path = cascade.directory / "pages.tiff"
    with Image.open(cascade.picture(**scores)) as page:
        page.save(path, save_all=True, append_images=[page])
    return path


def test_a_file_that_was_cut_short_is_scored_on_what_is_left(cascade):
    path = two_pages(cascade, gambling=0.99)
    path.write_bytes(path.read_bytes()[:-4000])
    verdict = cascade.moderate(path)
    assert (verdict.action, verdict.media[0].status) == ("block", "partial")
    assert verdict.error.code == "truncated_media"


def test_a_file_with_a_page_that_cannot_be_decoded_is_never_allowed(cascade):
    path = two_pages(cascade)
    uncompressed, unknown = (struct.pack("<HHII", 259, 3, 1, method) for method in (1, 4242))
    path.write_bytes(unknown.join(path.read_bytes().rsplit(uncompressed, 1)))
    verdict = cascade.moderate(path)
    assert (verdict.action, verdict.error.code, verdict.media[0].status) == (
        "review",
        "corrupt_media",
        "partial",
    )
    assert verdict.scores


def test_the_pages_before_one_that_is_refused_are_still_scored(cascade):
    path = two_pages(cascade, gambling=0.99)
    usual, huge = (struct.pack("<HHII", 256, 4, 1, width) for width in (64, 10**7))
    path.write_bytes(huge.join(path.read_bytes().rsplit(usual, 1)))
    verdict = cascade.moderate(path)
    assert (verdict.action, verdict.error.code) == ("block", "too_many_pixels")
