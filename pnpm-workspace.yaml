packages:
  - packages/*
  - rules/*
  - apps/*
  - tooling/*
allowBuilds:
  "@swc/core": false
  esbuild: false
updateNotifier: false
