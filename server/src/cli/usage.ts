import { PLAN_USAGE } from './plan-usage';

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
${PLAN_USAGE}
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
