export function remembered<K, V>(answers: Map<K, V>, key: K, work: () => V): V {
  let answer = answers.get(key);
  if (answer === undefined) answers.set(key, (answer = work()));
  return answer;
}

export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) remembered(groups, keyOf(item), (): Item[] => []).push(item);
  return groups;
}

/** The same array with room for `size` items. */
export function withRoom<List extends Int32Array | Float32Array | Float64Array>(
  list: List,
  size: number,
): List {
  if (size <= list.length) return list;
  const larger = new (list.constructor as new (length: number) => List)(
    Math.max(size, 2 * list.length),
  );
  larger.set(list);
  return larger;
}
