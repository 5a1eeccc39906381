/** Tarjan's strongly connected components, without recursion. Each comes after those it reaches. */
export function components<T>(
  roots: Iterable<T>,
  next: (node: T) => readonly { readonly to: T }[],
): T[][] {
  interface Visit {
    readonly node: T;
    readonly order: number;
    /** Its place in `open`. */
    readonly place: number;
    lowest: number;
    followed: number;
    closed: boolean;
  }
  const found: T[][] = [];
  const visits = new Map<T, Visit>();
  const open: Visit[] = [];
  const path: Visit[] = [];
  const enter = (node: T): void => {
    const visit = {
      node,
      order: visits.size,
      place: open.length,
      lowest: visits.size,
      followed: 0,
      closed: false,
    };
    visits.set(node, visit);
    open.push(visit);
    path.push(visit);
  };

  for (const root of roots) {
    if (!visits.has(root)) enter(root);
    for (let visit = path.at(-1); visit !== undefined; visit = path.at(-1)) {
      const edge = next(visit.node)[visit.followed++];
      if (edge !== undefined) {
        const met = visits.get(edge.to);
        if (met === undefined) enter(edge.to);
        else if (!met.closed) visit.lowest = Math.min(visit.lowest, met.order);
        continue;
      }
      path.pop();
      const caller = path.at(-1);
      if (caller !== undefined) caller.lowest = Math.min(caller.lowest, visit.lowest);
      if (visit.lowest < visit.order) continue;
      const members = open.splice(visit.place);
      for (const member of members) member.closed = true;
      found.push(members.map(({ node }) => node));
    }
  }
  return found;
}
