# A topology with common mistakes. Hover over the numbers, and try the light bulbs.
name: "orders"

includes:
  - file: "orders-conf.yaml"
    override: false

config:
  topology.workers: 5
  topology.ackers.executors: 4

components:
  - id: "ordersBuilder"
    className: "org.apache.storm.kafka.spout.KafkaSpoutConfig"
    factory: "builder"
    factoryArgs: ["${kafka.brokers}", ["orders"]]
    configMethods: [{ name: "setProp", args: ["group.id", "orders"] }]
  - id: "ordersConfig"
    className: "org.apache.storm.kafka.spout.KafkaSpoutConfig"
    constructorArgs:
      - ref: "ordersBuilder"

spouts:
  - id: "orders"
    className: "org.apache.storm.kafka.spout.KafkaSpout"
    constructorArgs:
      - ref: "ordersConfig"
    parallelism: 4

bolts:
  - id: "enrich"
    className: "com.acme.EnrichBolt"
    parallelism: ${enrich.executors}
  - id: "write"
    className: "com.acme.WriteBolt"
    parallelism: 8
    numTasks: 4
  - id: "audit"
    className: "com.acme.WriteBolt"

streams:
  - from: "orders"
    to: "enrich"
    grouping:
      type: SHUFFLE
  - from: "enrich"
    to: "write"
    grouping:
      type: FIELDS
      args: ["id"]
