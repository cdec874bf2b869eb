export const USAGE = `Checks and tunes Apache Storm Flux topologies.

Usage:
  storm-flux check PATH...     Check files and folders
      --fix                    Apply the fixes that cannot change how a topology runs
      --unsafe-fixes           Apply the other fixes too
      --format text|json
  storm-flux explain [RULE]    Show a rule's page, or list the rules
  storm-flux lsp --stdio       Run the language server

Facts, which override .storm-flux.yaml:
  --profile NAME               --storm-version V
  --filter FILE                --env-filter
  --working-directory DIR      --scheduler default|resource-aware
  --machines N                 --cores N (on each machine)
  --partitions TOPIC=N ...     --latency BOLT=MS ...

Exit code: 0 no errors, 1 errors, 2 could not run.`;
