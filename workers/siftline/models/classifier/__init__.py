"""The first stage's model: SigLIP 2 on ONNX Runtime, and the heads that read its embeddings."""
