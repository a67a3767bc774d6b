"""Kafka: the one worker loop, its offset ledger, topic administration and the embedded broker."""
