import pytest
from hypothesis import given
from hypothesis import strategies as st

from siftline.client.errors import ClientError
from siftline.client.waiting import Waiters
from siftline.contract.codec import encode
from tests.client.answering import verdict


@given(st.permutations([(step, offset) for step in ("acknowledged", "answered") for offset in range(3)]))
def test_each_waiter_gets_its_own_verdict_in_whatever_order_things_arrive(steps):
    waiters = Waiters()
    waiting = [waiters.add(b"post") for _ in range(3)]
    for step, offset in steps:
        answer = verdict("post", offset=offset)
        if step == "acknowledged":
            waiters.acknowledged(waiting[offset], answer.source)
        else:
            waiters.offer(b"post", encode(answer))
    assert [waiter.verdict.result(0).source.offset for waiter in waiting] == [0, 1, 2]


def test_a_reader_that_fails_wakes_its_waiters_and_takes_no_more():
    waiters = Waiters()
    waiter = waiters.add(b"post")
    waiters.fail(ClientError("gone"))
    with pytest.raises(ClientError):
        waiter.verdict.result(0)
    with pytest.raises(ClientError):
        waiters.add(b"post")
