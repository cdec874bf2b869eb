config:
  topology.max.spout.pending: 2000
  topology.message.timeout.secs: 30
