export const USAGE = `Checks and tunes Apache Storm Flux topologies.

Usage:
  storm-flux check PATH...     Check files, folders and globs, under every profile
      --fix                    Apply the fixes that cannot change how a topology runs
      --unsafe-fixes           Apply the other fixes too
      --format text|json|sarif|github
      --max-warnings N         Exit 1 with more warnings than this
  storm-flux status FILE       Show a running topology's figures and findings
      --ui URL                 The Storm UI; credentials come from the environment
      --snapshot FILE          A saved snapshot, in place of a cluster
      --baseline FILE          A snapshot from when it was healthy
      --topology NAME          Its name on the cluster, if that differs
      --brokers HOST:PORT,...  Read partitions from Kafka
      --save FILE              Write a snapshot
      --save-baseline FILE     Write one only if the topology is healthy
      --watch [--interval S]
      --format text|json
  storm-flux plan FILE         Size the whole topology; takes --ui, --snapshot and --baseline too
      --target TUPLES_PER_S    The fewest executors for this rate (default: today's traffic)
      --drain MINUTES          Also clear the Kafka lag in this time
      --executors N            The most that N bolt executors can do; with a target, a limit
      --most                   The most that the cores can do
      --utilisation SHARE      How busy a bolt may be at the target (default 0.75)
      --workers N              Use this many workers
      --pin ID ...             Leave a spout or bolt as it is
      --fan-out BOLT[:STREAM]=N ...  Tuples out for each one in
      --grow-only              Take no executors away
      --write                  Edit the files; the cluster is never changed
      --shared                 Write even a value that other topologies or profiles read
      --format text|json
  storm-flux resolve FILE      Show the merged topology, with each value's origin
      --format text|json
  storm-flux graph FILE        Draw the topology; takes --ui and --snapshot too
      --format svg|mermaid|dot|json
      --view flow|placement    --output FILE
  storm-flux diff PATH [FROM [TO]]
                               Compare a file or folder in two profiles or git revisions
      --format text|json
  storm-flux explain [RULE]    Show a rule's page, or list the rules
  storm-flux lsp --stdio       Run the language server

Facts, which override .storm-flux.yaml:
  --profile NAME               --storm-version V
  --filter FILE                --env-filter
  --working-directory DIR      --scheduler default|resource-aware
  --machines N                 --cores N (on each machine)
  --partitions TOPIC=N ...     --latency BOLT=MS ...
  --classpath PATH ...

Exit code: 0 no errors, 1 errors, 2 could not run.`;
