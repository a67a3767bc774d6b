"""Where a calibration does not cover the models and questions in use. No I/O."""

from collections.abc import Collection, Iterator, Mapping

from siftline.stages.rules import Rules


def uncalibrated(rules: Rules, curves: Mapping[str, str], judges: Collection[str]) -> dict[str, str]:
    """By attribute, the defaults that stand in for a fit. `curves` says why each default curve is used."""
    gaps = {name: "; ".join(_gaps(name, rules, curves, judges)) for name in rules.attributes.attributes}
    return {name: why for name, why in gaps.items() if why}


def _gaps(name: str, rules: Rules, curves: Mapping[str, str], judges: Collection[str]) -> Iterator[str]:
    attribute, fit = rules.attributes.attributes[name], rules.calibration.attributes.get(name)
    if fit is None:
        yield "never fitted"
        return
    if name in curves:
        yield "its curve was fitted on another model, head or prompts" if fit.classify else "it has no curve"
    for model in sorted({*judges, *fit.judges}):
        if model not in fit.judges:
            yield f"it has no blend for {model}"
        elif not rules.calibration.blend(name, model, attribute.question):
            yield f"its blend for {model} was fitted on another question"
