import { defaultConfig } from "@changesets/config";

export { default as apply } from "@changesets/apply-release-plan";
export { default as assemble } from "@changesets/assemble-release-plan";
export { default as read } from "@changesets/read";

/** A pack's folder may be no workspace, and nothing in it is run: neither a formatter nor a plugin. */
export const config: typeof defaultConfig = {
  ...defaultConfig,
  prettier: false,
  privatePackages: { version: true, tag: false },
};
