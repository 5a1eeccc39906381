import {
  guessedFields,
  likeliestTarget,
  linesFor,
  type SheetOffer,
  type Target,
} from "@houserule/project/importing";
import { counted } from "@houserule/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Form } from "../../ui/dialog.tsx";
import { SelectField, TextField } from "../../ui/fields.tsx";
import { Paragraphs, Table } from "../../ui/parts.tsx";

interface MappingProps {
  readonly path: string;
  readonly offer: SheetOffer;
  readonly onAdd: (lines: string) => void;
}

/** No kind is called this. */
const LOOKUP = "|";

/** What a sheet's rows and columns become, with the rules that would say so. */
export function ColumnMapping({ path, offer, onAdd }: MappingProps): VNode {
  const { columns, kinds, rows, lookup, newKind } = offer;
  const [target, setTarget] = useState(likeliestTarget(offer));
  const [picked, setPicked] = useState<readonly string[]>();
  const guessed = guessedFields(offer, target);
  const fields = picked ?? guessed;
  const lines = linesFor(path, offer, target, fields);
  const doubts = columns.flatMap(({ doubt }, at) => (doubt && fields[at] ? doubt : []));

  function choose(chosen: string): void {
    const kind = kinds.find(({ name }) => name === chosen);
    const own: Target =
      chosen === LOOKUP ? { is: "lookup", name: lookup ?? "" } : { is: "new kind", name: newKind };
    setTarget(kind ? { is: "kind", kind } : own);
    setPicked(undefined);
  }
  /** A field takes one column, so the one that had it is left out. */
  function pick(at: number, chosen: string): void {
    setPicked(
      fields.map((field, column) => (column === at ? chosen : field === chosen ? "" : field)),
    );
  }
  const choicesFor = (at: number): readonly string[] => {
    if (target.is === "kind") return target.kind.fields;
    return [...new Set([...(target.is === "new kind" ? ["name"] : []), guessed[at] ?? ""])];
  };

  return (
    <Form onSubmit={() => onAdd(lines)}>
      <div class="pair">
        <SelectField
          label={`Its ${counted(rows, "row")} ${rows === 1 ? "is an entry" : "are entries"} of`}
          value={target.is === "kind" ? target.kind.name : target.is === "lookup" ? LOOKUP : ""}
          choices={[
            ["", "A new kind"],
            ...(lookup ? [[LOOKUP, "A new lookup"] as const] : []),
            ...kinds.map(({ name }) => name).sort(),
          ]}
          onChange={choose}
        />
        {target.is !== "kind" && (
          <TextField
            label={`Name of the ${target.is === "lookup" ? "lookup" : "kind"}`}
            value={target.name}
            onChange={(name) => setTarget({ ...target, name })}
            required
          />
        )}
      </div>
      <Table label="Columns" class="mapping" heads={["Column", "Holds", "Becomes"]}>
        {columns.map(({ header, reference, sample }, at) => (
          <tr key={reference}>
            <th scope="row">{header || reference}</th>
            <td class="soft">{sample.slice(0, 60)}</td>
            <td>
              <SelectField
                unlabelled
                label={`Field for ${header || reference}`}
                value={fields[at] ?? ""}
                choices={[["", "(left out)"], ...choicesFor(at)]}
                onChange={(chosen) => pick(at, chosen)}
              />
            </td>
          </tr>
        ))}
      </Table>
      {target.is === "new kind" && <Paragraphs class="soft small" texts={doubts} />}
      <pre class="notice rules-text">{lines}</pre>
      <div class="row actions">
        <Button type="submit" primary label="Add the table" />
      </div>
    </Form>
  );
}
