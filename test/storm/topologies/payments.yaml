# The real KafkaSpout and every kind of trouble that the rig's bolts can make, with ids that need care in a URL.
name: payments

config:
  topology.workers: 1
  topology.max.spout.pending: 50
  topology.message.timeout.secs: 4
  payments.db.password: not-a-real-password

components:
  - id: spoutBuilder
    className: org.apache.storm.kafka.spout.KafkaSpoutConfig$Builder
    constructorArgs: ['${kafka.brokers}', [payments]]
    properties:
      - { name: offsetCommitPeriodMs, value: 1000 }
    configMethods:
      - { name: setProp, args: [group.id, payments] }
      - { name: setProp, args: [key.deserializer, org.apache.kafka.common.serialization.StringDeserializer] }
      - { name: setProp, args: [value.deserializer, org.apache.kafka.common.serialization.StringDeserializer] }
  - id: spoutConfig
    className: org.apache.storm.kafka.spout.KafkaSpoutConfig
    constructorArgs: [ref: spoutBuilder]

spouts:
  - id: kafka
    className: org.apache.storm.kafka.spout.KafkaSpout
    constructorArgs: [ref: spoutConfig]
  - id: refunds
    className: com.acme.rig.RateSpout
    properties:
      - { name: rate, value: 50 }
      - { name: hotKeyShare, value: 0.8 }

bolts:
  - id: charge card
    className: com.acme.rig.FaultyBolt
    properties:
      - { name: exceptionShare, value: 0.02 }
      - { name: errorMessage, value: 'No reply from jdbc:postgresql://db/pay?password=not-a-real-password' }
  - id: ledger+audit
    className: com.acme.rig.ExternalCallBolt
    parallelism: 2
    properties:
      - { name: callsPerSecond, value: 100 }
  - id: refund
    className: com.acme.rig.FaultyBolt
    parallelism: 2
    properties:
      - { name: latencyMs, value: 4 }
      - { name: failShare, value: 0.1 }
      - { name: dropShare, value: 0.02 }
  - id: notify
    className: com.acme.rig.AsyncBolt
    properties:
      - { name: ackDelayMs, value: 100 }
      - { name: fanOut, value: 0 }
  - id: idle
    className: com.acme.rig.WorkBolt

streams:
  - { from: kafka, to: charge card, grouping: { type: SHUFFLE } }
  - { from: charge card, to: ledger+audit, grouping: { type: SHUFFLE } }
  - { from: refunds, to: refund, grouping: { type: FIELDS, args: [key] } }
  - { from: refund, to: notify, grouping: { type: SHUFFLE } }
  - { from: notify, to: idle, grouping: { type: SHUFFLE } }
