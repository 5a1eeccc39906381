import type { Related } from "../../diagnostics/message.ts";
import { isStored } from "../applying.ts";
import type { Declared, Option } from "../program.ts";
import { report } from "../scope.ts";
import type { Game } from "../symbols/game.ts";
import { components } from "./components.ts";
import { Dependencies, type Edge, type Node, readsAnything } from "./graph.ts";

/** Play follows a chain of fields on the call stack, which is only so deep. */
const longestChain = 1000;

function* roots(game: Game, graph: Dependencies): Generator<Node> {
  for (const global of [...game.options, ...game.functions]) yield graph.node(global);
  for (const { fields } of [...game.kinds, ...game.encounters.map(({ state }) => state)]) {
    for (const field of fields) {
      if (field.owner.is === "kind" || field.storage !== "stored")
        yield graph.node(field.top ?? field);
      if (!isStored(field)) continue;
      for (const { owner, body } of field.definitions) {
        if (field.owned || readsAnything(body))
          yield graph.node(field, owner.is === "entry" ? owner : undefined, "start");
      }
    }
  }
}

function nameOf({ subject, entry }: Node): string {
  if (subject.is === "kind" || subject.is === "sheet") return "problems";
  return entry ? `${entry.name}'s ${subject.name}` : subject.name;
}

/** Functions and lookups may call themselves. A loop among starting values has a stored field in it. */
function isAtFault({ subject, aspect }: Node): boolean {
  if (aspect === "start") return subject.is === "field" && isStored(subject);
  return subject.is !== "function" && subject.is !== "lookup";
}

function shortestLoop(
  start: Node,
  members: ReadonlySet<Node>,
  graph: Dependencies,
): { from: Node; edge: Edge }[] {
  const cameBy = new Map<Node, { from: Node; edge: Edge }>();
  const queue = [start];
  for (const from of queue) {
    for (const edge of graph.edgesOf(from)) {
      if (!members.has(edge.to) || cameBy.has(edge.to)) continue;
      cameBy.set(edge.to, { from, edge });
      queue.push(edge.to);
    }
  }
  const steps = [];
  for (
    let step = cameBy.get(start);
    step;
    step = step.from === start ? undefined : cameBy.get(step.from)
  )
    steps.push(step);
  return steps.reverse();
}

/** Points at a modifier if the loop has one, since that is most often what closed it. */
function reportLoop(start: Node, members: readonly Node[], graph: Dependencies, game: Game): void {
  const found = shortestLoop(start, new Set(members), graph).filter(({ edge }) => edge.span);
  const modifier = found.findIndex(({ edge }) => edge.through?.rule.is === "modifier");
  const steps = modifier < 0 ? found : [...found.slice(modifier), ...found.slice(0, modifier)];
  const related = steps.slice(1).map(({ from, edge }): Related => {
    const by = edge.through && !edge.through.innate ? `, through ${edge.through.owner.name}` : "";
    const label = `${nameOf(from)} depends on ${nameOf(edge.to)}${by}`;
    return { span: edge.span ?? from.subject.span, label };
  });
  const names = steps.map(({ from }) => nameOf(from));
  const details = { names, isStart: start.aspect === "start", throughModifier: modifier >= 0 };
  report(game.scope, "loop", steps[0]?.edge.span ?? start.subject.span, details, { related });
}

export function checkLoops(game: Game): void {
  const graph = new Dependencies(game);
  const depths = new Map<Node, number>();
  const reported = new Set<Declared>();
  for (const members of components(roots(game, graph), (node) => graph.edgesOf(node))) {
    const [only] = members;
    const edges =
      members.length === 1 && only
        ? graph.edgesOf(only)
        : members.flatMap((node) => graph.edgesOf(node));
    if (members.length > 1 || edges.some(({ to }) => to === only)) {
      const start = members.find(isAtFault);
      if (start === undefined) continue;
      if (!reported.has(start.subject)) reportLoop(start, members, graph, game);
      for (const { subject } of members) reported.add(subject);
    } else if (only !== undefined) {
      const depth = edges.reduce(
        (most, { to, span }) => Math.max(most, (depths.get(to) ?? 0) + (span ? 1 : 0)),
        0,
      );
      if (depth === longestChain + 1) {
        report(game.scope, "chain-limit", only.subject.span, {
          name: nameOf(only),
          limit: longestChain,
        });
      }
      depths.set(only, depth);
    }
  }
  reportUninferred(game, reported);
}

/** Types that needed themselves to be known, where no loop among fields explains it. */
function reportUninferred({ agenda, scope }: Game, reported: Set<Declared>): void {
  for (const [subject, cycle] of agenda.cycles) {
    if (cycle.some((each) => reported.has(each))) continue;
    for (const each of cycle) reported.add(each);
    const names = cycle.map(({ name }) => name);
    const related = cycle.slice(1).map(({ name, span }, place) => ({
      span,
      label: `${name} depends on ${names[place + 2] ?? subject.name}`,
    }));
    if (subject.is === "unit") report(scope, "loop", subject.span, { names }, { related });
    else
      report(
        scope,
        "type-needed",
        subject.span,
        { name: subject.name, isLookup: subject.is === "lookup" },
        { related },
      );
  }
}

/** Each option after those that it reads. */
export function orderOptions(game: Game): Option[] {
  const graph = new Dependencies(game);
  const ordered = components(
    game.options.map((option) => graph.node(option)),
    (node) => graph.edgesOf(node),
  );
  return ordered.flat().flatMap(({ subject }) => (subject.is === "option" ? [subject] : []));
}
