export function distinct<T>(items: readonly T[], identify: (item: T) => unknown): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(identify(item)), item])).values()];
}
