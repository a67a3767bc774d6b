# Classify on a GPU, and Qwen3-VL on vLLM as the judge. Add your own values after these.
stages:
  classify:
    maxReplicas: 4
    lagPerReplica: 2000
    settings:
      classifier: {device: cuda}
      # Decoding stays on the CPU, and has to keep the GPU fed.
      media: {decoders: 8}
    resources:
      requests: {cpu: 8, memory: 8Gi}
      limits: {cpu: 8, memory: 16Gi, nvidia.com/gpu: 1}
  escalate:
    resources:
      requests: {cpu: 1, memory: 1Gi}
      limits: {cpu: 2, memory: 4Gi}

vllm:
  enabled: true
