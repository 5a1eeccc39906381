import "./reference.css";
import type { Grid, Listing, Row, Shelf, Target } from "@houserule/project/editing";
import { capitalised, counted } from "@houserule/text";
import { BookOpen, PenLine } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { announceFailure, useAction } from "../../shell/action.tsx";
import { Answered, PlaceLink } from "../../shell/answers.tsx";
import { Contents } from "../../shell/contents.tsx";
import { FoundThing } from "../../shell/found.tsx";
import { go, lastingParameter, linkTo, parameter } from "../../shell/route.ts";
import { useJob, useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { SearchField } from "../../ui/fields.tsx";
import { Empty, Prose, Scroller } from "../../ui/parts.tsx";
import { matches, plain } from "../../ui/words.ts";
import { startHouseRule } from "../rules/writing.ts";
import { SortableGrid } from "./grid.tsx";

const MOST_FOUND = 50;
const GROUPS = [
  ["Kinds", ["kind"]],
  ["Ready-made", ["sheet"]],
  ["Lookups and options", ["lookup", "options"]],
] as const;

function linkToShelf({ is, name }: Shelf, entry?: string): string {
  return linkTo("reference", { is, name, entry });
}

export function Reference(): VNode {
  return (
    <Answered answer={useJob("shelves", null)}>
      {(shelves) => <Shelves shelves={shelves} />}
    </Answered>
  );
}

function Shelves({ shelves }: { readonly shelves: readonly Shelf[] }): VNode {
  const [wanted, sort] = [lastingParameter("name"), lastingParameter("is")];
  const namesakes = shelves.filter(({ name }) => name === wanted);
  const named = namesakes.find(({ is }) => is === sort) ?? namesakes[0];
  const size = ({ is, entries = [] }: Shelf): number => (is === "kind" ? entries.length : -1);
  const shelf = named ?? shelves.toSorted((a, b) => size(b) - size(a))[0];
  const [sought, setSought] = useState("");
  if (shelf === undefined) {
    return (
      <Empty icon={BookOpen} title="Nothing to look up yet">
        <p class="soft">Each kind that has entries, and each lookup, becomes a table here.</p>
        <a class="button primary" href={linkTo("rules")}>
          Write some rules
        </a>
      </Empty>
    );
  }
  const groups = GROUPS.map(([title, sorts]) => ({
    title,
    items: sorts
      .flatMap((sort) => shelves.filter(({ is, name }) => is === sort && matches(name, sought)))
      .map((each) => ({
        label: capitalised(each.name),
        link: linkToShelf(each),
        current: each === shelf,
        note: each.count,
      })),
  }));
  const found = shelves.flatMap((each) =>
    (sought.trim() ? (each.entries ?? []) : [])
      .filter((name) => matches(name, sought))
      .map((name) => ({
        label: name,
        link: linkToShelf(each, name),
        current: false,
        note: each.name,
      })),
  );
  const title = `Entries${found.length > MOST_FOUND ? `: the first ${MOST_FOUND} of ${found.length}` : ""}`;
  return (
    <div class="indexed">
      <Contents
        label="Tables"
        groups={[...groups, { title, items: found.slice(0, MOST_FOUND) }]}
        onPick={() => setSought("")}
      >
        <SearchField class="finder" label="Find anything" value={sought} onChange={setSought} />
      </Contents>
      <ShelfPage key={`${shelf.is} ${shelf.name}`} shelf={shelf} />
    </div>
  );
}

function ShelfPage({ shelf }: { readonly shelf: Shelf }): VNode {
  const answer = useJob("listing", { is: shelf.is, name: shelf.name });
  const entry = parameter("entry");
  return (
    <Scroller label={shelf.name} class="leaf">
      <Answered answer={answer}>
        {(listing) => <ListingPage shelf={shelf} listing={listing} />}
      </Answered>
      {entry !== undefined && <EntryDialog shelf={shelf} name={entry} />}
    </Scroller>
  );
}

function ListingPage({ shelf, listing }: { shelf: Shelf; listing: Listing }): VNode {
  const [search, setSearch] = useState("");
  const hasEntries = shelf.is === "kind" || shelf.is === "sheet";
  const found = (grid: Grid): Grid => ({
    ...grid,
    rows: grid.rows.filter(({ name, prose, cells }) =>
      matches([name, prose, ...cells.map(({ shown }) => shown)].join(" "), search),
    ),
  });
  const nameOf = ({ name }: Row): VNode | string =>
    hasEntries ? <a href={linkToShelf(shelf, name)}>{name}</a> : name;
  const toolsOf = ({ name }: Row): VNode => (
    <HouseRuleButton target={{ is: shelf.is, shelf: shelf.name, name }} small />
  );
  const main = found(withProse(listing));
  const gates = listing.gates
    .map((grid) => ({ ...found(grid), field: grid.field }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <div class="stack listing">
      <header class="stack tight">
        <p class="rubric">{listing.chapter ?? "Reference"}</p>
        <div class="row listing-title">
          <h1>{capitalised(shelf.name)}</h1>
          <PlaceLink place={listing.place} />
          <SearchField
            class="screen-only"
            label={`Search ${shelf.name}`}
            placeholder={`Search ${counted(listing.rows.length, "row")}`}
            value={search}
            onChange={setSearch}
          />
        </div>
        <Prose text={listing.prose} />
      </header>
      {gates.map((grid) => (
        <div key={grid.field} class="stack tight">
          <h2>By {grid.field}</h2>
          <SortableGrid
            label={`${shelf.name} by ${grid.field}`}
            class="gates"
            grid={grid}
            nameOf={nameOf}
          />
        </div>
      ))}
      {main.rows.length > 0 && (
        <div class="stack tight">
          {gates.length > 0 && <h2>Every entry</h2>}
          <SortableGrid
            label={`${shelf.name} table`}
            grid={main}
            nameOf={nameOf}
            toolsOf={hasEntries ? undefined : toolsOf}
          />
        </div>
      )}
      {main.rows.length + gates.length === 0 && (
        <p class="waiting">Nothing here has “{search}” in it.</p>
      )}
    </div>
  );
}

/** Where a kind has few fields, its entries' prose is what there is to read. */
function withProse({ headers, rows }: Grid): Grid {
  if (headers.length > 4 || !rows.some(({ prose }) => prose)) return { headers, rows };
  return {
    headers: [...headers, "in words"],
    rows: rows.map((row) => ({ ...row, cells: [...row.cells, { shown: plain(row.prose ?? "") }] })),
  };
}

function HouseRuleButton({ target, small }: { target: Target; small?: boolean }): VNode {
  const studio = useStudio();
  const action = useAction();
  return (
    <Button
      primary={!small}
      quiet={small}
      small={small}
      icon={PenLine}
      label="House-rule this"
      aria-label={small ? `House-rule this: ${target.name}` : undefined}
      onClick={() => action.run(() => startHouseRule(studio, target).catch(announceFailure))}
    />
  );
}

function EntryDialog({ shelf, name }: { shelf: Shelf; name: string }): VNode {
  const answer = useJob("entryPage", { kind: shelf.name, name });
  const isSheet = shelf.is === "sheet";
  return (
    <Dialog
      title={name}
      rubric={shelf.name}
      wide
      onClose={() => go(linkToShelf(shelf), { replace: true })}
    >
      <Answered answer={answer}>
        {(found) => (
          <>
            <FoundThing {...found} {...(isSheet && { fields: [], layout: undefined })} />
            <div class="row actions">
              {isSheet && (
                <a class="button" href={linkTo("characters", { name })}>
                  Open the sheet
                </a>
              )}
              <HouseRuleButton target={{ is: shelf.is, shelf: shelf.name, name }} />
            </div>
          </>
        )}
      </Answered>
    </Dialog>
  );
}
