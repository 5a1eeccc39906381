import type { Found } from "@houserule/project";
import { capitalised } from "@houserule/text";
import type { VNode } from "preact";
import { type Fact, Facts, Prose, Scroller } from "../ui/parts.tsx";
import { PlaceLink } from "./answers.tsx";

/** Whatever was looked up, in the reference or at the table. */
export function FoundThing(found: Found): VNode {
  const { name, aliases, prose, fields, layout, problems, lines, stored } = found;
  const shown = [
    ...(layout?.sections.flatMap((section) => section.fields) ?? []),
    ...fields.filter(({ name }) => layout?.unplaced.includes(name) ?? true),
  ];
  const facts = [
    ...shown.map(({ name, shown, fault }): Fact => [capitalised(name), fault ?? (shown || "–")]),
    ...(stored?.kept ?? []).map(({ field, value }): Fact => [`${field} (kept)`, value]),
  ];
  const places = lines.filter(({ file }, at) => file !== lines[at - 1]?.file);
  return (
    <>
      {aliases.length > 0 && <p class="soft">Also called {aliases.join(", ")}.</p>}
      <Prose text={prose} />
      {problems.length > 0 && <p class="notice bad">{problems.join("\n")}</p>}
      {facts.length > 0 && <Facts facts={facts} />}
      {lines.length > 0 && (
        <figure class="excerpt">
          <Scroller label={`The rules of ${name}`}>
            <pre>{lines.map(({ text }) => text).join("\n")}</pre>
          </Scroller>
          <figcaption class="row">
            {places.map((line) => (
              <PlaceLink key={line.file} place={line} />
            ))}
          </figcaption>
        </figure>
      )}
    </>
  );
}
