"""Keeping a worker's memory near what its models need."""

import ctypes
from functools import cache

import onnxruntime


def give_back() -> None:
    """Loading a model frees tens of megabytes, which glibc keeps until it is asked for them."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


def share_buffers(options: onnxruntime.SessionOptions) -> None:
    """Let a session work in the same pool as the others. A pool of its own would never shrink."""
    _make_pool()
    options.add_session_config_entry("session.use_env_allocators", "1")


@cache
def _make_pool() -> None:
    kind, place = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, onnxruntime.OrtMemType.DEFAULT
    onnxruntime.create_and_register_allocator(onnxruntime.OrtMemoryInfo("Cpu", kind, 0, place), None)
