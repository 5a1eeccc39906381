/** Files as maps from their paths, and the edits that lead from one such map to another. */

export type Content = string | Uint8Array;

/** New contents by path. Undefined removes a file. */
export type Replacements<Value = Content> = Iterable<
  readonly [path: string, content: Value | undefined]
>;

export function bytesOf(content: Content): Uint8Array<ArrayBuffer> {
  // No file is held in shared memory.
  return typeof content === "string"
    ? new TextEncoder().encode(content)
    : (content as Uint8Array<ArrayBuffer>);
}

export function textIn(content: Content): string {
  return typeof content === "string" ? content : new TextDecoder().decode(content);
}

/** Changes `files` in place, and gives it back. */
export function replaceIn<Value>(
  files: Map<string, Value>,
  edits: Replacements<Value>,
): Map<string, Value> {
  for (const [path, content] of edits) {
    if (content === undefined) files.delete(path);
    else files.set(path, content);
  }
  return files;
}

/** Bytes count as changed unless they are the very same array. */
export function editsBetween<Value>(
  before: ReadonlyMap<string, Value>,
  after: ReadonlyMap<string, Value>,
): [path: string, content: Value | undefined][] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path))
    .map((path) => [path, after.get(path)]);
}
