# An order pipeline whose `enrich` bolt cannot keep up: 600 orders a second arrive, and 2 executors at 5 ms take 400.
# orders.snapshot.json holds what Storm 2.8.3 reported while this ran, through a UI compiled from that release's source.
# The com.acme.rig classes are in test/storm/rig.
name: orders

config:
  topology.workers: 2
  topology.acker.executors: 2
  topology.max.spout.pending: 250
  topology.message.timeout.secs: 30

spouts:
  - id: incoming
    className: com.acme.rig.RateSpout
    parallelism: 2
    properties:
      - name: rate
        value: 600

bolts:
  - id: validate
    className: com.acme.rig.WorkBolt
    parallelism: 2
    properties:
      - name: latencyMs
        value: 1
    configMethods:
      - name: withStream
        args: [suspicious, 0.05]

  - id: enrich
    className: com.acme.rig.WorkBolt
    parallelism: 2
    numTasks: 8
    properties:
      - name: latencyMs
        value: 5
      - name: fanOut # line items per order
        value: 3

  - id: store
    className: com.acme.rig.WorkBolt
    parallelism: 4
    properties:
      - name: latencyMs
        value: 1.5
      - name: fanOut
        value: 0

  - id: review
    className: com.acme.rig.WorkBolt
    parallelism: 2
    properties:
      - name: latencyMs
        value: 10
      - name: fanOut
        value: 0

streams:
  - from: incoming
    to: validate
    grouping:
      type: SHUFFLE

  - from: validate
    to: enrich
    grouping:
      type: FIELDS
      args: [key]

  - from: validate
    to: review
    grouping:
      type: SHUFFLE
      streamId: suspicious

  - from: enrich
    to: store
    grouping:
      type: SHUFFLE
