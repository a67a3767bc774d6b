"""What crosses a process boundary: events in, items between stages, verdicts out. No I/O."""
