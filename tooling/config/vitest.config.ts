import { defineConfig } from "vitest/config";

export default defineConfig({
  // Workspace packages are tested against each other's source, so no build is needed first.
  ssr: { resolve: { conditions: ["houserule-source"] } },
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000 },
});
