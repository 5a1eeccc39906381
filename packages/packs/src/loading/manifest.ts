import { join } from "pathe";
import { type FileSystem, isWithin } from "./file-system.ts";
import { PackError } from "./loaded-pack.ts";

export interface Manifest {
  readonly name?: string;
  readonly version?: string;
}

/** The name and version in a folder's `package.json`, which it need not have. */
export function readManifest(files: FileSystem, folder: string, shown: string): Manifest {
  const path = join(folder, "package.json");
  if (files.stat(path)?.is !== "file" || !isWithin(folder, files.realPath(path))) return {};
  const content = files.read(path);
  try {
    const text = typeof content === "string" ? content : new TextDecoder().decode(content);
    const { name, version }: Record<string, unknown> = JSON.parse(text);
    return {
      ...(typeof name === "string" && name !== "" && { name }),
      ...(typeof version === "string" && { version }),
    };
  } catch (error) {
    throw new PackError(`"${shown}" is not valid JSON: ${(error as Error).message}.`);
  }
}
