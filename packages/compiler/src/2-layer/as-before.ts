import { formulaAt, isAdded } from "../1-parse/index.ts";
import type {
  Formula,
  OptionDeclaration,
  Parameter,
  Statement,
  StoredField,
  UnitDeclaration,
  Value,
} from "../1-parse/syntax.ts";
import type { Span } from "../source.ts";
import type { Context } from "./context.ts";
import { isList } from "./fields.ts";
import { distinct } from "./history.ts";
import type { FamilyBinding, LayeredMember } from "./layered.ts";
import { type Rewriter, rewrite } from "./rewrite.ts";
import { isName } from "./spellings.ts";

type Line = LayeredMember | OptionDeclaration | UnitDeclaration;

interface Earlier {
  readonly span: Span;
  readonly value: Line | undefined;
}

interface Marker {
  readonly is: "as before" | "body before";
  readonly span: Span;
}

/** A line as it replaces `earlier`: what it leaves unsaid is kept, and `as before` is filled in. */
export function revise<L extends Line>(context: Context, line: L, earlier: readonly Earlier[]): L {
  const before = earlier.find(({ value }) => value)?.value;
  return fillAsBefore(context, before ? keepUnsaid(line, before) : line, earlier);
}

export function fillAsBefore<L extends Line>(
  context: Context,
  line: L,
  earlier: readonly Earlier[],
  describeOwner?: () => string,
): L {
  const [first, second] = earlier.filter(({ value }) => value);
  const before = first?.value;
  let isUsed = false;

  function fill(marker: Marker): object {
    const { is, span } = marker;
    const isFloor = line.is === "pool" && span.start < line.top.span.start;
    const meaning = before && (is === "body before" ? bodyOf(before) : formulaOf(before, isFloor));
    const renamed = before && renamedParameter(line, before);
    if (first && second) {
      const related = [first, second].map((each) => ({ span: each.span, label: "one of them" }));
      context.report("as-before-ambiguous", span, {}, { related });
    } else if (renamed) {
      context.report("as-before-parameters", span, { name: renamed });
    } else if (meaning) {
      isUsed = true;
      return { ...marker, earlier: meaning };
    } else if (before?.is === "stored" && line.is === "value" && describeOwner) {
      context.report("no-value-before", span, { owner: describeOwner(), field: line.name.text });
    } else if (before?.is !== "broken") {
      context.report("nothing-before", span, { body: is === "body before" });
    }
    return is === "body before" ? { ...marker, earlier: [] } : { is: "broken", span };
  }

  const filling: Rewriter = (node, property) => {
    // These stay in their lists unread, since they hold no `as before` of this line's own.
    if (property === "members" || property === "prose") return [node];
    if (isMarker(node)) return fill(node);
    const formula = isBareAsBefore(node) && formulaAt(node.span);
    return formula ? { ...node, formula: rewrite(formula, filling) } : node;
  };
  const filled = rewrite(line, filling);
  const binding = isUsed && before ? bindingOf(before) : undefined;
  if (binding === undefined || bindingOf(line) || !(before && "name" in before)) return filled;
  // The earlier formula still speaks of its family's entry.
  return { ...filled, binding, name: before.name };
}

function keepUnsaid<L extends Line>(line: L, before: Line): L {
  let kept = line;
  if ("prose" in line && "prose" in before) {
    const prose = line.prose.every(isAdded) ? [...before.prose, ...line.prose] : line.prose;
    kept = { ...kept, prose, aliases: distinct([...before.aliases, ...line.aliases]) };
  }
  if (line.is === "option" && before.is === "option") {
    return { ...kept, type: line.type ?? before.type };
  }
  if (line.is === "unit" && before.is === "unit")
    return { ...kept, size: line.size ?? before.size };
  if (line.is === "action" && before.is === "action") {
    const parameters = line.parameters ?? before.parameters;
    const hidden = line.hidden ?? before.hidden;
    return { ...kept, parameters, hidden, result: line.result ?? before.result };
  }
  if (line.is === "worked" && before.is === "worked") {
    const parameters = line.parameters.length > 0 ? line.parameters : before.parameters;
    return { ...kept, parameters, type: line.type ?? before.type };
  }
  return kept;
}

function formulaOf(line: Line, isFloor: boolean): Formula | Value | undefined {
  switch (line.is) {
    case "worked":
      return line.formula;
    case "pool":
      return isFloor ? line.floor : line.top;
    case "stored":
      return line.initial ?? emptyStart(line);
    case "value":
    case "option":
      return line.value;
    case "unit":
      return line.size;
    case "modifier":
      return line.amount;
    case "require":
    case "applies when":
    case "out when":
      return line.condition;
    case "layout":
    case "effects from":
    case "new":
    case "broken":
    case "action":
    case "hook":
    case "when":
    case "gate":
    case "family":
    case "prose":
    case "remove":
      return undefined;
  }
}

/** A list that is given no default starts empty. */
function emptyStart({ type, span }: StoredField): Value | undefined {
  return isList(type) ? { text: "", span: { ...span, start: span.end } } : undefined;
}

function bodyOf(line: Line): readonly Statement[] | undefined {
  return line.is === "action" || line.is === "hook" ? line.body : undefined;
}

function bindingOf(line: Line): FamilyBinding | undefined {
  return "binding" in line ? line.binding : undefined;
}

function parametersOf(line: Line): readonly Parameter[] {
  return ("parameters" in line ? line.parameters : undefined) ?? [];
}

/** A name that the earlier line may use, and that would mean nothing in the new one. */
function renamedParameter(line: Line, before: Line): string | undefined {
  const [now, then] = [bindingOf(line)?.name, bindingOf(before)?.name];
  if (now && then && now.key !== then.key) return then.text;
  const keys = parametersOf(line).map(({ name }) => name.key);
  if (keys.length === 0) return undefined;
  return parametersOf(before).find(({ name }) => !keys.includes(name.key))?.name.text;
}

function isMarker(node: object): node is Marker {
  return "is" in node && (node.is === "as before" || node.is === "body before");
}

/** `price: as before + 5` is a formula even without its `=`. */
function isBareAsBefore(node: object): node is Value {
  if ("is" in node || "formula" in node || isName(node) || !("text" in node)) return false;
  return typeof node.text === "string" && /\bas\s+before\b/i.test(node.text);
}
