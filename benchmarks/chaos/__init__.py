"""Does every event get exactly one verdict while workers, Kafka and the judge fail?"""
