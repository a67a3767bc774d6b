import java.time.Duration;
import java.util.List;
import java.util.Map;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * Submits pictures for the teen service with Apache Kafka's own client, and prints their verdicts.
 *
 * <pre>
 * java -Dorg.slf4j.simpleLogger.defaultLogLevel=warn -cp "$(deploy/kafka/run --classpath)" \
 *     examples/Moderate.java BOOTSTRAP PREFIX URI...
 * </pre>
 */
public class Moderate {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] args) throws Exception {
        String submitted = args[1] + "moderation.submitted", verdicts = args[1] + "moderation.verdicts";
        Map<String, Object> writing = Map.of("bootstrap.servers", args[0]);
        Map<String, Object> reading = Map.of("bootstrap.servers", args[0], "isolation.level", "read_committed");

        try (var producer = new KafkaProducer<>(writing, new StringSerializer(), new StringSerializer());
             var consumer = new KafkaConsumer<>(reading, new StringDeserializer(), new StringDeserializer())) {
            var partitions = consumer.partitionsFor(verdicts).stream()
                .map(each -> new TopicPartition(verdicts, each.partition())).toList();
            consumer.assign(partitions);
            // Find the end before submitting, or a quick verdict could be missed.
            consumer.endOffsets(partitions).forEach(consumer::seek);

            for (String uri : List.of(args).subList(2, args.length)) {
                String id = uri.substring(uri.lastIndexOf('/') + 1).split("\\?")[0];
                var event = Map.of("id", id, "media", List.of(Map.of("uri", uri)), "context", Map.of("service", "teen"));
                var sent = producer.send(new ProducerRecord<>(submitted, id, JSON.writeValueAsString(event))).get();
                System.out.println(awaitVerdict(consumer, sent.partition(), sent.offset()));
            }
        }
    }

    /** An id may be submitted many times, so a verdict is known by its source. */
    private static JsonNode awaitVerdict(KafkaConsumer<String, String> consumer, int partition, long offset)
            throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (System.nanoTime() < deadline) {
            for (var record : consumer.poll(Duration.ofMillis(200))) {
                JsonNode verdict = JSON.readTree(record.value()), source = verdict.path("source");
                if (source.path("partition").asInt(-1) == partition && source.path("offset").asLong(-1) == offset) {
                    return verdict;
                }
            }
        }
        throw new IllegalStateException("No verdict in " + PATIENCE);
    }
}
