import numpy as np
import pytest
from prometheus_client import REGISTRY

from siftline.contract.attribute import Attribute, Attributes
from siftline.contract.calibration import Calibration, Curve, Fit, logit
from siftline.contract.errors import SetupError
from siftline.models.classifier.classifier import Classifier
from siftline.models.classifier.heads import Head, load_head, save_head
from tests.models.classifier.tiny import WIDTH, pictures

GUN = Attribute("Is it a gun?", prompts=("a gun",), look_alikes=("a toy gun",))
DOG = Attribute("Is it a dog?", prompts=("a dog",))


def classifier_of(backbone, fits=None, rules_dir=None, **attributes):
    return Classifier(
        backbone,
        Attributes(1, ("a photo", "a cat"), attributes),
        Calibration(attributes=fits or {}),
        rules_dir,
    )


def scoring(backbone, doubt=(0.15, 0.85), **scores):
    """A classifier that gives these scores whatever it sees."""
    marks = classifier_of(backbone, gun=GUN, dog=DOG).fingerprints
    fits = {name: Fit(Curve(0, logit(score), marks[name]), doubt) for name, score in scores.items()}
    return classifier_of(backbone, fits, gun=GUN, dog=DOG)


def pictures_run():
    return REGISTRY.get_sample_value("siftline_batch_size_sum")


def test_a_picture_under_every_limit_is_settled_at_a_glance(backbone_with):
    backbone = backbone_with()
    classifier, before = scoring(backbone, gun=0.001, dog=0.002), pictures_run()
    (look,) = classifier.look(pictures(1))
    assert look.glanced
    assert pictures_run() - before == 2  # an untrained glance, and the search for panels
    assert look.scores == pytest.approx({"gun": 0.001, "dog": 0.002})
    assert not classifier.look(pictures(1), thorough=True)[0].glanced


@pytest.mark.parametrize(
    ("settings", "doubt", "dog"),
    [({}, (0.15, 0.85), 0.02), ({}, (0.001, 0.85), 0.002), ({"profile": "int8"}, (0.15, 0.85), 0.002)],
    ids=["one score over the limit", "a score in doubt", "a profile with no glance"],
)
def test_any_other_picture_gets_the_full_pass(backbone_with, settings, doubt, dog):
    backbone = backbone_with(**settings)
    (look,) = scoring(backbone, doubt, gun=0.0001, dog=dog).look(pictures(1))
    assert not look.glanced
    assert (look.embedding == backbone.embed(pictures(1))[0]).all()


@pytest.mark.parametrize(("composed", "settled"), [(-1.0, True), (1.0, False)])
def test_a_picture_that_looks_composed_is_not_settled(backbone_with, composed, settled):
    backbone = backbone_with()
    backbone.composed, backbone.panels = lambda _: np.array([composed]), lambda *_, **__: [[]]
    assert scoring(backbone, gun=0.001, dog=0.002).look(pictures(1))[0].glanced is settled


def test_a_batch_can_mix_settled_and_unsettled_pictures(backbone_with):
    backbone, batch = backbone_with(cache_entries=0, batch_size=16), pictures(16)
    middle = np.median([look.raw["gun"] for look in scoring(backbone, gun=1e-5, dog=1e-5).look(batch)])
    mark = classifier_of(backbone, gun=GUN).fingerprints["gun"]
    curve = Curve(10, logit(backbone.settings.settle_below) - 10 * float(middle), mark)
    classifier = classifier_of(backbone, {"gun": Fit(curve)}, gun=GUN)
    together, alone = classifier.look(batch), [classifier.look([one])[0] for one in batch]
    assert sum(look.glanced for look in together) == 8
    assert [look.raw["gun"] for look in together] == pytest.approx(
        [look.raw["gun"] for look in alone], abs=1e-5
    )


def test_a_curve_for_other_prompts_is_reported_and_not_used(backbone_with):
    backbone = backbone_with()
    fits = {"gun": Fit(Curve(0, 0, classifier_of(backbone, gun=GUN).fingerprints["gun"]))}
    assert classifier_of(backbone, fits, gun=GUN, dog=DOG).uncalibrated == {"dog": "no data"}
    edited = classifier_of(backbone, fits, gun=Attribute("Is it a gun?", prompts=("a gun",)))
    assert edited.uncalibrated["gun"].startswith("mismatch")
    (look,) = edited.look(pictures(1))
    assert look.scores["gun"] == edited.defaults["gun"](look.raw["gun"])


def test_an_attribute_told_by_text_alone_is_not_scored(backbone_with):
    classifier = classifier_of(backbone_with(), gun=GUN, phone=Attribute("Is there a number?"))
    assert list(classifier.look(pictures(1))[0].scores) == ["gun"]
    assert classifier.look([]) == []


@pytest.mark.parametrize(("glance_below", "glanced"), [(None, True), (-5.0, True), (-40.0, False)])
def test_a_head_replaces_the_prompts_and_sets_its_own_limit_on_the_glance(
    backbone_with, tmp_path, glance_below, glanced
):
    backbone = backbone_with()
    head = Head(backbone=backbone.digest, weights=(1.0,) * WIDTH, bias=-20.0, glance_below=glance_below)
    save_head(head, tmp_path / "heads/gun.json")
    attribute = Attribute("Is it a gun?", prompts=("a gun",), head="heads/gun.json")
    (look,) = classifier_of(backbone, rules_dir=tmp_path, gun=attribute).look(pictures(1))
    assert look.raw["gun"] == pytest.approx(look.embedding.sum() - 20)
    assert look.glanced == glanced


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (None, "head.json: No such file"),
        ("weights", "is not a head"),
        ('{"version": 2, "layers": []}', "is version 2; this release reads version 1"),
        ('{"version": 1, "backbone": "other", "weights": [1], "bias": 0}', "another backbone"),
        ('{"version": 1, "backbone": "this", "weights": [1, 2], "bias": 0}', "another backbone"),
    ],
)
def test_an_unusable_head_is_refused(tmp_path, content, reason):
    if content:
        (tmp_path / "head.json").write_text(content)
    with pytest.raises(SetupError, match=reason):
        load_head(tmp_path / "head.json", "this", 1)


@pytest.mark.parametrize(("entries", "runs"), [(10, 0), (0, 3)])
def test_a_repeated_picture_skips_the_model_unless_the_cache_is_off(backbone_with, entries, runs):
    backbone = backbone_with(cache_entries=entries)
    first, before = backbone.embed(pictures(3)), pictures_run()
    assert backbone.embed(pictures(3)) == pytest.approx(first, abs=1e-6)
    assert pictures_run() - before == runs


def test_an_output_that_is_not_a_number_is_a_failure(backbone_with, monkeypatch):
    monkeypatch.setattr(
        "siftline.models.classifier.siglip.load_full_pass",
        lambda *_: lambda x: np.full((len(x), WIDTH), np.nan),
    )
    with pytest.raises(FloatingPointError):
        backbone_with().embed(pictures(1))
