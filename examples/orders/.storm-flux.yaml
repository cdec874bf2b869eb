stormVersion: 2.8.4
latencies:
  enrich: 12
profiles:
  dev:
    filter: dev.properties
  prod:
    filter: prod.properties
    machines: 2
    cores: 8
    partitions:
      orders: 8
