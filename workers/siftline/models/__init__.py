"""The models. They take pixels and text, and know nothing of items, policies or Kafka."""
