export type Run<Item> = [Item, ...Item[]];

/** Cuts a list before each item that does not go on from the one before it. */
export function runsOf<Item>(
  items: readonly Item[],
  goesOn: (item: Item, last: Item) => boolean,
): Run<Item>[] {
  const runs: Run<Item>[] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && goesOn(item, run.at(-1) as Item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Each heading with what follows it, and whatever comes before the first. */
export function sectionsOf<Item extends { readonly is: string }>(
  items: readonly Item[],
): Run<Item>[] {
  return runsOf(items, ({ is }) => is !== "heading");
}
