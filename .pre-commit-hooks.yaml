- id: storm-flux
  name: Check Apache Storm topologies
  # A change to an include or a properties file affects topologies that did not change.
  entry: storm-flux check .
  pass_filenames: false
  files: \.(flux|ya?ml|properties|json|config)$
  language: node
