import { defineConfig } from "vitest/config";

/** These install the product as its users do, which takes minutes and the npm registry. */
export default defineConfig({
  test: { include: ["test/installed/*.installed.ts"], testTimeout: 900_000, hookTimeout: 900_000 },
});
