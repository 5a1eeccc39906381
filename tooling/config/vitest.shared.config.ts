import { defineConfig } from "vitest/config";
import base from "./vitest.config.ts";

/** Checks against the reference data in the folder that HOUSERULE_SHARED names. */
export default defineConfig({
  ...base,
  test: { ...base.test, include: ["**/test/shared/*.shared.ts"], testTimeout: 600_000 },
});
