packages:
  - packages/*
  - apps/*
  - tests

allowBuilds:
  node: true
  msgpackr-extract: false
