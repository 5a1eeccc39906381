import { PackError } from "./loaded-pack.ts";

export type PackageJson = Readonly<Record<string, unknown>>;

export interface Manifest {
  readonly name?: string;
  readonly version?: string;
  /** All of its `package.json`; empty for a pack that has none. */
  readonly packageJson: PackageJson;
}

export function manifestIn(text: string, shown: string): Manifest {
  let packageJson: PackageJson;
  try {
    packageJson = { ...JSON.parse(text) };
  } catch (error) {
    throw new PackError(`"${shown}" is not valid JSON: ${(error as Error).message}.`);
  }
  const [name, version] = ["name", "version"].map((key) => {
    const value = packageJson[key];
    if (typeof value !== "string") return undefined;
    // Both are written into each character's file.
    if (!/["“”\\\p{Cc}\u2028\u2029]/u.test(value)) return value;
    throw new PackError(
      `The ${key} in "${shown}" must be one line, with no quotes or backslashes.`,
    );
  });
  return { ...(name && { name }), ...(version && { version }), packageJson };
}
