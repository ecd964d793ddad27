packages:
  - packages/*
  - apps/*
  - examples
  - tests

allowBuilds:
  msgpackr-extract: false
