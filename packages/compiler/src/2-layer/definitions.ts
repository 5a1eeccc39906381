/** Units, options and functions: things of one line, which a change replaces whole. */
import type {
  Changeable,
  Declaration,
  OptionDeclaration,
  Subject,
  UnitDeclaration,
  WorkedField,
} from "../1-parse/syntax.ts";
import { revise } from "./as-before.ts";
import type { Context } from "./context.ts";
import type { Claim } from "./duplicates.ts";
import { descriptionOf, distinct, latest, Stage, settle, type Write } from "./history.ts";
import type { Renamed } from "./layered.ts";
import { naming, Register, type Request } from "./register.ts";
import type { Named } from "./thing.ts";

type Unit = UnitDeclaration & Named;

/** Files every layer's lines about things that `remove SORT NAME` would name. */
export function registerOf<D extends Named>(
  context: Context,
  sort: Subject["is"],
  select: (declaration: Declaration | Changeable) => D | undefined,
): Register<D> {
  const describe = (name: string) => `${sort} ${name}`;
  const register = new Register<D>(context, (_, name) => describe(name));

  function requestsIn(line: Declaration): Request<D>[] {
    if (line.is === "remove" || line.is === "rename") {
      return line.subject.is === sort ? [naming(line, { name: line.subject.name, describe })] : [];
    }
    const declaration = select(line.is === "change" ? line.changed : line);
    if (declaration === undefined) return [];
    if (line.is !== "change") return [{ verb: "declare", declaration }];
    const target = { name: declaration.name, describe };
    return [{ verb: "change", target, span: line.span, change: declaration }];
  }

  register.applyAll(requestsIn);
  return register;
}

export function layerOptions(context: Context): Claim<Renamed<OptionDeclaration>>[] {
  const select = (line: Declaration) => (line.is === "option" ? line : undefined);
  return definitionsIn(context, registerOf(context, "option", select));
}

export function layerFunctions(context: Context): Claim<Renamed<WorkedField>>[] {
  const select = (line: Declaration) => (line.is === "worked" ? line : undefined);
  return definitionsIn(context, registerOf(context, "function", select));
}

export function layerUnits(context: Context): Claim<Renamed<UnitDeclaration>>[] {
  // A unit answers to each of its spellings, as if they were its other names.
  const register = registerOf<Unit>(context, "unit", (line) => {
    if (line.is !== "unit") return undefined;
    const [name, ...plurals] = line.names;
    return name && { ...line, name, aliases: [...plurals, ...line.aliases] };
  });
  return definitionsIn(context, register).map((claim) => {
    const { name, aliases, ...unit } = claim.value;
    const renaming = claim.thing.naming();
    const current = claim.thing.writes.filter(({ layer }) =>
      layer.sees.has(renaming.layer.pack.name),
    );
    const spellings = current.flatMap(({ value }) => value.names.slice(1));
    const names = distinct([name, ...spellings]);
    const others = aliases.filter((alias) => !names.some(({ key }) => key === alias.key));
    return { ...claim, value: { ...unit, names, aliases: others } };
  });
}

function definitionsIn<D extends OptionDeclaration | WorkedField | Unit>(
  context: Context,
  register: Register<D>,
): Claim<Renamed<D>, D>[] {
  return register.standing().map((thing) => {
    const describe = () => register.describe(thing);
    const history: Write<D>[] = [];
    for (const write of thing.writes) {
      const isChange = write.stage !== Stage.declared;
      const value = isChange ? revise(context, write.value, latest(history, write)) : write.value;
      history.push({ ...write, value });
    }
    const { value } = settle(context, history, describe) ?? thing.original;
    return register.claim(thing, { ...value, ...descriptionOf(history), ...thing.names() });
  });
}
