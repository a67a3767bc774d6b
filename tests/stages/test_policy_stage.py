import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from msgspec.structs import replace

from siftline.policy.settings import RulesSettings
from siftline.stages.policy import PolicyStage
from tests.policy.folders import one_rule, scored, write_policies


@pytest.mark.timeout(30)
def test_a_doubt_that_the_old_policy_skipped_is_undecided_under_the_new(tmp_path):
    write_policies(tmp_path, general=one_rule())
    item = scored(doubts=["tobacco_presence"], tobacco_presence=0.3)
    with closing(PolicyStage(RulesSettings(dir=str(tmp_path), reload_s=0.01))) as stage:
        old = stage.process(item)
        write_policies(tmp_path, general=one_rule("tobacco_presence >= 0.5"))
        while (new := stage.process(item)).policy == old.policy:
            time.sleep(0.01)
    assert (old.action, new.action, new.undecided) == ("allow", "review", ("tobacco_presence",))


@pytest.mark.parametrize(("shown", "text"), [(True, "For sale"), (False, None)])
def test_read_text_can_be_left_out(shown, text):
    item = scored()
    item.media[0].text = "For sale"
    assert PolicyStage(RulesSettings(reload_s=0, verdict_ocr_text=shown)).process(item).ocr_text == text


def test_an_audit_copy_gets_no_verdict():
    assert PolicyStage(RulesSettings(reload_s=0)).process(replace(scored(), audit=True)) == []


def test_other_threads_may_use_it():
    stage = PolicyStage(RulesSettings(reload_s=0))
    items = [scored({"service": "teen"}, gambling=score) for score in (0.1, 0.9) * 20]
    with ThreadPoolExecutor(4) as pool:
        assert [each.action for each in pool.map(stage.process, items)] == ["allow", "block"] * 20


def test_it_and_the_clients_need_only_the_base_install():
    names = "stages.policy", "stages.rules", "client.sync", "client.aio", "tuning.backtest"
    modules = ", ".join(f"siftline.{name}" for name in names)
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "PIL", "onnxruntime", "torch", "httpx"} & set(loaded)
