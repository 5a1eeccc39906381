/** What each sort of experiment asks. */

import type { Cast } from "@houserule/project/editing";
import type { Dial } from "@houserule/project/odds";
import type { VNode } from "preact";
import type { Design, Sort } from "../../jobs/experiments.ts";
import { optionsOf, Picker, SelectField, TextField } from "../../ui/fields.tsx";
import { SideField } from "../table/side-field.tsx";
import { type Designing, hasSides, VARIED } from "./designs.ts";

const VIEWS = [
  ["exactly", "Exactly this"],
  ["at least", "This or more"],
  ["at most", "This or less"],
] as const;
const METHODS = [
  ["best", "Exact where quick"],
  ["exact", "Exact where it fits"],
  ["1000", "1,000 fights"],
  ["10000", "10,000 fights"],
  ["100000", "100,000 fights"],
  ["1000000", "1,000,000 fights"],
] as const;
const PLAYS = [
  ["best", "Both play their best"],
  ["first", "Both take the first option"],
  ["random", "Both choose at random"],
  ["best,first", "Best against first option"],
  ["first,best", "First option against best"],
  ["best,random", "Best against random"],
  ["random,best", "Random against best"],
] as const;
const EFFORTS = [
  ["1", "Brief: 1 second"],
  ["", "Usual"],
  ["20", "Long: 20 seconds"],
] as const;
const LENGTHS = [
  ["5", "Brief: 5 seconds"],
  ["", "Usual: half a minute"],
  ["300", "Long: 5 minutes"],
] as const;
const DIALS: Record<Dial["is"], string> = {
  count: "How many foes",
  level: "Level",
  entry: "Entries",
  dice: "An entry’s dice",
  number: "Numbers",
  rank: "Ranks",
  option: "Options",
};

interface FieldsProps extends Designing {
  readonly sort: Sort;
  readonly cast: Cast | undefined;
}

function bind<Key extends keyof Design>({ design, change }: Designing, key: Key) {
  return { value: design[key], onChange: (value: Design[Key]) => change({ [key]: value }) };
}

export function DesignFields(props: FieldsProps): VNode {
  const { sort, cast } = props;
  const side = (label: string, key: "a" | "b" | "entrants"): VNode => (
    <SideField label={label} fighters={cast?.fighters ?? []} {...bind(props, key)} />
  );
  if (sort === "robin") return side("Entrants", "entrants");
  return (
    <>
      {hasSides(sort) && (
        <div class="pair">
          {side("One side", "a")}
          {side("The other side", "b")}
        </div>
      )}
      <OwnFields {...props} />
    </>
  );
}

function OwnFields(props: FieldsProps): VNode | null {
  const view = <SelectField label="Chance of" choices={VIEWS} {...bind(props, "view")} />;
  switch (props.sort) {
    case "dice":
      return (
        <div class="pair">
          <TextField
            label="Dice"
            code
            required
            {...bind(props, "dice")}
            hint="Such as 2d6+3, 3d6! or 5d10>=7"
          />
          <TextField label="Compare with" code placeholder="3d6" {...bind(props, "otherDice")} />
          {view}
        </div>
      );
    case "action":
      return (
        <div class="pair">
          <TextField label="After the action" code {...bind(props, "action")} />
          <TextField label="The formula" code required {...bind(props, "formula")} />
          {view}
        </div>
      );
    case "duel":
    case "row":
      return <Measures {...props} />;
    case "rank":
      return <Varied {...props} part="rank" labels={["Try every", "Only these"]} />;
    case "sweep":
      return <Varied {...props} part="sweep" labels={["Vary", "Through"]} />;
    case "map":
      return (
        <>
          <Varied {...props} part="down" labels={["Down the side", "Rows"]} />
          <Varied {...props} part="across" labels={["Along the top", "Columns"]} />
        </>
      );
    case "target":
      return (
        <Varied {...props} part="seek" labels={["Vary", "Within"]}>
          <TextField
            label="Aim for, in %"
            required
            hint="The first side’s chance of winning"
            {...bind(props, "target")}
          />
        </Varied>
      );
    case "robin":
    case "playtest":
      return null;
  }
}

/** There is always one more to fill in. */
function Measures({ design: { of, a }, cast, change }: FieldsProps): VNode {
  const example = cast?.blow?.formula.replace(cast.sides?.[1] ?? "", a.split(", ")[0] ?? "");
  const edit = (at: number, formula: string): void => {
    const all = of.toSpliced(at, 1, formula);
    change({ of: all.slice(0, all.findLastIndex(Boolean) + 1) });
  };
  return (
    <div class="pair">
      {[...of, ""].map((formula, at) => (
        <TextField
          key={at}
          label={at === 0 ? "As it ends, measure" : `And measure (${at + 1})`}
          code
          hint={at === 0 ? `Any formula, such as ${example ?? "count(standing)"}` : undefined}
          value={formula}
          onChange={(typed) => edit(at, typed)}
        />
      ))}
    </div>
  );
}

interface VariedProps extends Designing {
  readonly part: keyof typeof VARIED;
  readonly labels: readonly [name: string, values: string];
  readonly children?: VNode;
}

/** Picking a thing from the list fills in values that suit it. */
function Varied(props: VariedProps): VNode {
  const { part, labels, dials, isWaiting, change, children } = props;
  const groups = Object.entries(DIALS)
    .map(([sort, title]) => ({ title, names: dials.filter(({ is }) => is === sort) }))
    .filter(({ names }) => names.length > 0);
  return (
    <fieldset class="pair" disabled={isWaiting}>
      <div class="setter varied">
        <TextField label={labels[0]} required {...bind(props, part)} />
        <Picker
          label={`Suggestions (${labels[1].toLowerCase()})`}
          prompt="Pick…"
          onPick={(name) => change({ [part]: name, [VARIED[part]]: undefined })}
        >
          {groups.map(({ title, names }) => (
            <optgroup key={title} label={title}>
              {optionsOf(names.map(({ name }) => name))}
            </optgroup>
          ))}
        </Picker>
      </div>
      <TextField
        label={labels[1]}
        code
        placeholder="all of them"
        hint={
          part === "rank"
            ? "Names, with commas between"
            : "Such as 1 to 10, 0 to 50 by 10, or 1d6, 1d8"
        }
        {...bind(props, VARIED[part])}
      />
      {children}
    </fieldset>
  );
}

/** The seed is in view whenever it bears on the findings. */
export function MethodFields(props: FieldsProps & { readonly isSeeded: boolean }): VNode | null {
  const { sort, design, isSeeded } = props;
  if (!hasSides(sort) && sort !== "playtest" && !isSeeded) return null;
  return (
    <div class="method-fields">
      {hasSides(sort) && (
        <>
          <SelectField label="Choices" choices={PLAYS} {...bind(props, "play")} />
          <SelectField label="Method" choices={METHODS} {...bind(props, "method")} />
          {design.play.includes("best") && (
            <SelectField label="Practice" choices={EFFORTS} {...bind(props, "effort")} />
          )}
        </>
      )}
      {sort === "playtest" && (
        <SelectField label="Length" choices={LENGTHS} {...bind(props, "length")} />
      )}
      <TextField label="Seed" required {...bind(props, "seed")} />
    </div>
  );
}
