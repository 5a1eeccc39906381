import "./sheet.css";
import type { SheetField, SheetView } from "@houserule/project/editing";
import { capitalised } from "@houserule/text";
import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { Bar, Prose } from "../../ui/parts.tsx";

interface FieldProps {
  readonly field: SheetField;
  readonly onAsk: (field: SheetField) => void;
}

/** A value that can be asked about, with what it would be without the house rules. */
function Shown({ field: { shown, before } }: Pick<FieldProps, "field">): VNode {
  return (
    <span class="shown">
      {before !== undefined && (
        <del>
          <span class="unseen">was </span>
          {before || "none"}
        </del>
      )}
      <span class={before === undefined ? "value" : "value altered"}>{shown || "none"}</span>
    </span>
  );
}

function Askable({ field, onAsk, ...attributes }: FieldProps & ButtonHTMLAttributes): VNode {
  return (
    <button type="button" data-field={field.name} onClick={() => onAsk(field)} {...attributes} />
  );
}

export function FieldLine({ field, onAsk }: FieldProps): VNode {
  return (
    <Askable class="field-line" field={field} onAsk={onAsk}>
      <span>{capitalised(field.name)}</span>
      <Shown field={field} />
    </Askable>
  );
}

function FieldBox({ field, onAsk }: FieldProps): VNode {
  const { name, look, value, top } = field;
  const box = look === "pool" || look === "score" ? `field-box ${look}` : "field-box";
  return (
    <Askable class={box} field={field} onAsk={onAsk}>
      <span class="field-label">{capitalised(name)}</span>
      <Shown field={field} />
      {look === "pool" && <Bar share={Number(value) / Number(top)} />}
    </Askable>
  );
}

function FieldList({ field, onAsk }: FieldProps): VNode {
  return (
    <Askable class="field-list" field={field} onAsk={onAsk}>
      <span class="field-label">{capitalised(field.name)}</span>
      <span class="row">
        {field.items.map(({ name, rank, left }) => (
          <span key={name} class="held">
            {name} {rank !== undefined && <b>{rank}</b>} {left && <i>{left} left</i>}
          </span>
        ))}
      </span>
    </Askable>
  );
}

interface FieldsProps extends Pick<FieldProps, "onAsk"> {
  readonly fields: readonly SheetField[];
}

/** One field for several entries, such as the score in each skill. */
function AppliedField({ fields, onAsk }: FieldsProps): VNode {
  return (
    <div class="field-list">
      <span class="field-label">{capitalised(fields[0]?.label ?? "")}</span>
      <span class="row">
        {fields.map((field) => (
          <Askable key={field.name} class="held" field={field} onAsk={onAsk}>
            {field.source.argument} <Shown field={field} />
          </Askable>
        ))}
      </span>
    </div>
  );
}

function Fields({ fields, onAsk }: FieldsProps): ComponentChildren {
  return fields.map((field) => {
    if (field.look === "applied") {
      const readings = fields.filter(
        ({ look, label }) => look === "applied" && label === field.label,
      );
      return (
        readings[0] === field && <AppliedField key={field.name} fields={readings} onAsk={onAsk} />
      );
    }
    const Field = field.items.length > 0 && field.before === undefined ? FieldList : FieldLine;
    return <Field key={field.name} field={field} onAsk={onAsk} />;
  });
}

/** So many of the fields that hold one entry, such as a race and a class, stand under the name. */
const HEADLINE_TRAITS = 4;

function isWanted({ place, dull, before, look }: SheetField): boolean {
  return place !== "nowhere" && (!dull || before !== undefined || look === "score");
}

interface SheetProps {
  readonly sheet: SheetView;
  readonly everything: boolean;
  readonly onAsk: (field: SheetField) => void;
}

export function SheetPage({ sheet, everything, onAsk }: SheetProps): VNode {
  const { name, kind, prose, problems, kept } = sheet;
  const fields = sheet.fields.filter((field) => everything || isWanted(field));
  const top = fields.filter(({ place }) => place === "top");
  const usual = fields.filter(({ place }) => place === undefined);
  const looking = (look: SheetField["look"]) =>
    [...top, ...usual].filter((field) => field.look === look);
  const boxes = {
    traits:
      top.length > 0
        ? top.filter(({ look }) => look !== "score" && look !== "pool")
        : looking("trait").slice(0, HEADLINE_TRAITS),
    scores: looking("score"),
    pools: looking("pool"),
  };
  const boxed = new Set(Object.values(boxes).flat());
  const rest = fields.filter((field) => !boxed.has(field));
  const chapters = [...new Set(rest.map(({ chapter }) => chapter))];
  const boxesOf = (group: keyof typeof boxes): VNode | false =>
    boxes[group].length > 0 && (
      <div class={`boxes ${group}`}>
        {boxes[group].map((field) => (
          <FieldBox key={field.name} field={field} onAsk={onAsk} />
        ))}
      </div>
    );
  return (
    <article class="card sheet stack">
      <header class="row spread">
        <div>
          <p class="rubric">{kind}</p>
          <h1>{name}</h1>
        </div>
        {boxesOf("traits")}
      </header>
      <Prose text={prose} />
      {problems.length > 0 && (
        <div class="notice bad">
          <strong>Against the rules</strong>
          {problems.join("\n")}
        </div>
      )}
      {boxesOf("scores")}
      {boxesOf("pools")}
      <div class="chapters-of-sheet">
        {chapters.map((chapter) => (
          <section key={chapter}>
            <h2 class="rubric">{chapter}</h2>
            <Fields fields={rest.filter((field) => field.chapter === chapter)} onAsk={onAsk} />
          </section>
        ))}
      </div>
      {kept.length > 0 && (
        <div class="notice changed">
          <strong>Kept, although the rules have no place for it</strong>
          {kept.join("\n")}
        </div>
      )}
    </article>
  );
}
