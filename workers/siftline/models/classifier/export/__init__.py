"""Turning hub checkpoints into ONNX graphs and prompt embeddings. It runs in a child process."""
