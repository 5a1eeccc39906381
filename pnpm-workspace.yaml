packages:
  - packages/*
  - rules/*
  - apps/*
  - tooling/*
allowBuilds:
  classic-level: false
  "@vscode/vsce-sign": false
  esbuild: false
  keytar: false
updateNotifier: false
packageExtensions:
  # It parses through the compiler's JavaScript API, which TypeScript 7 no longer has.
  dependency-cruiser:
    dependencies:
      typescript: ^5.9
