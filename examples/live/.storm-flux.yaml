cluster:
  snapshot: orders.snapshot.json
