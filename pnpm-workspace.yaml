packages:
  - packages/*
  - apps/*
  - examples
  - tests

allowBuilds:
  node: true
  msgpackr-extract: false
