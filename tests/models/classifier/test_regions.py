import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps
from skimage import data

from siftline.models.classifier.panels import panels_in
from siftline.models.classifier.regions import choose_panels, choose_regions, choose_windows, window_cells

CAT, COFFEE, ROCKET, ASTRONAUT = (
    Image.fromarray(load()) for load in (data.chelsea, data.coffee, data.rocket, data.astronaut)
)
WINDOWS = np.array(window_cells(14), np.float32) / 14


def placed(page, *photos_at):
    for photo, (left, top, right, bottom) in photos_at:
        page.paste(ImageOps.fit(photo, (right - left, bottom - top)), (left, top))
    return page


def collage(gutter):
    cells = [(x, y, x + 320 - gutter, y + 240 - gutter) for y in (0, 240) for x in (0, 320)]
    return placed(
        Image.new("RGB", (640, 480), "white"), *zip((CAT, ROCKET, ASTRONAUT, COFFEE), cells, strict=True)
    )


def tilted():
    page, photo = Image.new("RGB", (640, 480), "#403020"), ImageOps.fit(CAT, (200, 150)).convert("RGBA")
    photo = photo.rotate(12, expand=True)
    page.paste(photo, (300, 200), photo)
    return placed(page, (COFFEE, (40, 30, 260, 190)))


@pytest.fixture
def find_panels(backbone_with):
    backbone = backbone_with()
    return lambda pixels: backbone.panels([pixels])[0]


@pytest.mark.parametrize(
    ("page", "box"),
    [
        (collage(8), (320, 240, 632, 472)),
        (collage(0), (320, 240, 640, 480)),
        (placed(ROCKET.resize((640, 480)), (COFFEE, (40, 30, 180, 130))), (40, 30, 180, 130)),
        (placed(Image.new("RGB", (300, 640), "#88aacc"), (CAT, (90, 200, 280, 330))), (90, 200, 280, 330)),
        (tilted(), (300, 200, 528, 390)),
    ],
    ids=["collage", "seamless", "inset", "border", "tilted"],
)
def test_a_photo_inside_another_picture_is_found(find_panels, page, box):
    found = np.array(find_panels(np.asarray(page))) * (page.size * 2)
    assert np.abs(found - box).max(axis=1).min() <= 0.02 * max(page.size)


@pytest.mark.parametrize(
    "pixels", [data.chelsea(), data.coffee(), np.zeros((1, 1, 3)), np.zeros((640, 3, 3))]
)
def test_a_plain_photo_has_no_panels(find_panels, pixels):
    assert find_panels(pixels.astype(np.uint8)) == []


def test_cells_that_agree_give_one_panel_and_a_lone_large_one_gives_none():
    pixels, left, right = np.zeros((400, 400, 3), np.uint8), (0, 0, 0.5, 1), (0.5, 0, 1, 1)
    cells = np.array([(2, *left), (1, *left), (3, *right), (-5, 0, 0, 0.2, 0.2)], np.float32)
    assert panels_in(pixels, cells) == [right, left]
    assert panels_in(pixels, cells[:2]) == []


@pytest.mark.parametrize(
    ("log_odds", "expected", "count"),
    [(-0.5, True, 1), (-0.5, None, 0), (0.5, None, 1), (0.5, False, 0), (2, False, 1)],
)
def test_the_less_a_panel_is_expected_the_surer_it_must_be(log_odds, expected, count):
    cells = np.array([(log_odds, 0, 0, 0.3, 0.3)], np.float32)
    assert len(panels_in(np.zeros((400, 400, 3), np.uint8), cells, expected=expected)) == count


def test_a_cut_out_on_plain_ground_counts_where_no_photo_is_found():
    page, mask = Image.new("RGB", (640, 480), "white"), Image.new("L", (120, 120))
    ImageDraw.Draw(mask).regular_polygon((60, 60, 60), 4, 45, 255)
    page.paste(COFFEE.resize((120, 120)), (400, 60), mask)
    (box,) = panels_in(np.asarray(page), np.full((1, 5), -9, np.float32))
    assert np.array(box) * (page.size * 2) == pytest.approx((400, 60, 520, 180), abs=6)


def leads(default, **by_window):
    table = np.full((len(WINDOWS), 1), default, np.float32)
    for name, lead in by_window.items():
        table[int(name[1:])] = lead
    return table


def test_harmless_windows_cost_no_crop():
    assert choose_windows(WINDOWS, leads(-3)) == ([], 0)


def test_overlapping_windows_give_one_crop_and_those_past_the_limit_are_counted():
    regions, unchecked = choose_windows(WINDOWS, leads(-3, w0=9, w1=8.5, w5=8, w30=7))
    assert ([each.box for each in regions], unchecked) == ([tuple(WINDOWS[0]), tuple(WINDOWS[5])], 1)


def test_a_window_raises_only_what_it_looks_like():
    (region,), _ = choose_windows(WINDOWS, np.hstack([leads(-3), leads(-3, w7=2)]))
    assert region.open == (False, True)


def test_a_window_in_a_panels_place_is_not_cropped_again():
    seen, _ = choose_panels([tuple(WINDOWS[7])])
    assert choose_windows(WINDOWS, leads(-3, w7=9), seen) == ([], 0)


@pytest.mark.parametrize(("count", "unchecked"), [(1, 0), (36, 0), (40, 4)])
def test_each_panel_is_looked_at_or_counted(count, unchecked):
    panels = [(index / 50, 0, index / 50 + 0.1, 0.1) for index in range(count)]
    regions, left = choose_panels(panels)
    assert ([each.box for each in regions], left) == (panels[: count - unchecked], unchecked)


def test_regions_chosen_at_once_are_the_panels_and_then_the_windows_elsewhere():
    regions, left = choose_regions([tuple(WINDOWS[0])], WINDOWS, leads(-3, w0=9, w30=7))
    assert [(each.box, each.open) for each in regions] == [
        (tuple(WINDOWS[0]), None),
        (tuple(WINDOWS[30]), (True,)),
    ]
    assert left == 0
