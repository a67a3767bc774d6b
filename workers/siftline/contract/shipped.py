"""Where the default rules and topic declarations are: inside the wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parents[1]

RULES_DIR = _ROOT / "policy_rules"
TOPICS_DIR = _ROOT / "topics"
