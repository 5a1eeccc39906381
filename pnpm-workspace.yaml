packages:
  - packages/*
  - rules/*
  - apps/*
  - tooling/*
allowBuilds:
  classic-level: false
  "@swc/core": false
  "@vscode/vsce-sign": false
  esbuild: false
  keytar: false
updateNotifier: false
