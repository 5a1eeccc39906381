#!/usr/bin/env node
// pnpm links a command only if its file exists when installing, which is before the build.
import "../dist/main.js";
