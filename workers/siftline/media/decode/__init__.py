"""Decoding, in child processes that may crash, hang or run out of memory at the cost of one file."""
