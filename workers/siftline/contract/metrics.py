"""Every metric, in one place. Labels take only values from the code or the rules, never from an event."""

from prometheus_client import Counter, Histogram

BATCH_SIZE = Histogram(
    "siftline_batch_size", "Pictures in one run of the classifier.", buckets=(1, 2, 4, 8, 16, 32, 64, 128)
)
CACHE_LOOKUPS = Counter(
    "siftline_cache_lookups_total",
    "Look-ups in a worker's own caches. `cache` is embedding, ocr or vision; `result` is hit or miss.",
    ["cache", "result"],
)
JUDGE_PROMPT_TOKENS = Counter("siftline_judge_prompt_tokens_total", "Prompt tokens put to the judge.")
JUDGE_CACHED_TOKENS = Counter(
    "siftline_judge_cached_tokens_total", "Prompt tokens that the judge found in its prefix cache."
)
JUDGE_REPLIES = Counter(
    "siftline_judge_replies_total", "Questions answered, by `tier`: local, remote or degraded.", ["tier"]
)
AUDITS = Counter(
    "siftline_audits_total",
    "Settled scores that the judge checked anyway. `result` is agreed, missed or false_alarm.",
    ["attribute", "result"],
)
RULES_RELOADS = Counter(
    "siftline_rules_reloads_total", "Edits to the rules folder, by `result`: loaded or rejected.", ["result"]
)
