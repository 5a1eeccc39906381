/** Stands in the bundle for the parts of changesets that `version` has no use for. */
export async function getCommitsThatAddFiles(paths: readonly string[]): Promise<string[]> {
  return paths.map(() => "");
}
