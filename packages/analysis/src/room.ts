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
