apiVersion: v2
name: siftline
description: A Kafka worker fleet that moderates images and video.
type: application
version: 0.1.0
appVersion: 0.1.0
keywords: [moderation, kafka, keda, vllm]
