packages:
  - packages/*
  - rules/*
  - apps/*
  - tooling/*
allowBuilds:
  esbuild: false
updateNotifier: false
