"""Measuring and fitting: evaluate, calibrate, train heads, backtest."""
