"""The four stages: an item in, routed items or a verdict out. They know no Kafka."""
