import type { PackInUse } from "@houserule/release";
import { counted } from "@houserule/text";
import { PackagePlus, RefreshCw, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Stock } from "../../jobs/packs/using.ts";
import { type Action, announceFailure, Outcome, useAction } from "../../shell/action.tsx";
import { FailureNotice } from "../../shell/answers.tsx";
import { go, linkTo, parameter } from "../../shell/route.ts";
import { useJob, useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Waiting } from "../../ui/parts.tsx";
import { announce } from "../../ui/toast.tsx";
import { droppedFiles, pickFiles } from "../../ui/transfer.ts";
import { carryOut, lookOver, PACK_FILES, sourcesOf, wishOf } from "./actions.ts";
import { AddDialog } from "./add-dialog.tsx";
import { DisputeCard, Precedences } from "./disputes.tsx";
import { titled } from "./parts.tsx";

/** The packs under these rules. */
export function InUse(): VNode {
  const studio = useStudio();
  const { value: stock, failure, pending } = useJob("stock", null, { on: "lab" });
  const [dropped, setDropped] = useState<readonly File[]>([]);
  function add(files: readonly File[] = []): void {
    setDropped(files);
    go(linkTo("packs", { page: undefined, add: "" }), { replace: true });
  }
  return (
    <section
      class="stack"
      aria-labelledby="in-use"
      onDrop={(event) =>
        droppedFiles(event).then((files) => files.length > 0 && add(files), announceFailure)
      }
    >
      <header class="row spread">
        <div>
          <p class="rubric">Under your rules</p>
          <h2 id="in-use">Packs you use</h2>
        </div>
        <Button icon={PackagePlus} label="Add a pack…" onClick={() => add()} />
      </header>
      {wishOf(studio).value && (
        <p class="notice measured">
          <span>
            A change to the packs is waiting.{" "}
            <a href={linkTo("packs", { page: "preview" })}>Look it over</a>
          </span>
        </p>
      )}
      <FailureNotice failure={failure} />
      {stock && <Shelf stock={stock} isStale={pending} />}
      {pending && <Waiting />}
      {parameter("add") !== undefined && (
        <AddDialog
          inUse={stock?.packs.map(({ name }) => name)}
          dropped={dropped}
          onClose={() => go(linkTo("packs"), { replace: true })}
        />
      )}
    </section>
  );
}

function Shelf({ stock, isStale }: { stock: Stock; isStale: boolean }): VNode {
  const studio = useStudio();
  const action = useAction();
  const { packs, missing, disputes, precedences, lastMoves, errors, games } = stock;
  const { relay } = studio.workspace.folder;
  const sources = ["bundled", "address", ...(relay ? ["registry"] : [])];
  const lastMove = lastMoves.every(({ after }) => after === null) ? "removal" : "upgrade";
  const restore = async (): Promise<void> => {
    const added = await carryOut(studio, "addPacks", { sources: [], relay });
    announce(titled(`Fetched ${added.packs.join(", ")} again.`));
  };
  return (
    <>
      {disputes.map((dispute) => (
        <DisputeCard key={dispute.packs.join()} {...dispute} />
      ))}
      {errors > 0 && missing.length === 0 && packs.length > 0 && (
        <div class="notice bad">
          <p>
            Together, these packs and your rules have {counted(errors, "error")}.{" "}
            {games.length > 1 &&
              titled(`${games.join(" and ")} are separate games, which may not go together. `)}
            <a href={linkTo("rules")}>Go to the errors</a>
          </p>
        </div>
      )}
      {missing.map(({ name, isLocked }) => (
        <div key={name} class="notice bad">
          <div class="row spread">
            <p>
              The rules use {titled(name)}, which is not here.{!isLocked && " Add it."}
            </p>
            {isLocked && (
              <Button small label="Fetch it again" onClick={() => action.run(restore)} />
            )}
          </div>
        </div>
      ))}
      {packs.length + missing.length === 0 && !isStale && (
        <p class="soft">
          None. A pack is someone’s game or house rules, in one file. Add one, and your rules lie
          over it.
        </p>
      )}
      <ul class="stack tight">
        {packs.map((pack) => (
          <PackCard key={pack.name} pack={pack} action={action} />
        ))}
      </ul>
      <Precedences precedences={precedences} />
      <Outcome action={action} />
      <div class="row">
        {packs.some(({ source }) => sources.includes(source)) && (
          <Button
            icon={RefreshCw}
            label="Look for newer versions"
            onClick={() => lookOver(studio, { to: "upgrade", sources: [] })}
          />
        )}
        {lastMoves.length > 0 && (
          <Button
            icon={Undo2}
            label={`Undo the last ${lastMove}…`}
            onClick={() => lookOver(studio, { to: "undo" })}
          />
        )}
      </div>
    </>
  );
}

function originOf({ source, from = "" }: PackInUse): string {
  switch (source) {
    case "bundled":
      return "Comes with Houserule";
    case "registry":
    case "address":
      return `From ${from}`;
    case "path":
      return `From ${from.split("/").at(-1)}`;
    case "inside":
      return "Among your own files";
    case "unknown":
      return "Copied here by hand";
  }
}

function PackCard({ pack, action }: { pack: PackInUse; action: Action }): VNode {
  const studio = useStudio();
  const { name, version, description, usedBy, source, isEdited, isOutdated } = pack;
  const title = titled(name);
  async function fromFile(): Promise<void> {
    const sources = await sourcesOf(await pickFiles(PACK_FILES));
    if (sources.length > 0) lookOver(studio, { to: "upgrade", sources });
  }
  return (
    <li class="card stack tight">
      <div class="row">
        <h3>{title}</h3>
        {version && <span class="tag">{version}</span>}
        {isEdited && <span class="tag changed">edited by hand</span>}
        {isOutdated && <span class="tag measured">there is a newer one</span>}
      </div>
      {description && <p>{description}</p>}
      <div class="row spread">
        <p class="soft small origin">
          {originOf(pack)}
          {usedBy.length > 0 && titled(` · used by ${usedBy.join(", ")}`)}
        </p>
        <div class="row">
          {isOutdated && (
            <Button
              small
              label="Upgrade"
              unseen={title}
              onClick={() => lookOver(studio, { to: "upgrade", sources: [name] })}
            />
          )}
          {source !== "bundled" && source !== "inside" && (
            <Button
              small
              label={
                <span>
                  Upgrade <span class="unseen">{title}</span> from a file…
                </span>
              }
              onClick={() => action.run(fromFile)}
            />
          )}
          {usedBy.length === 0 && source !== "inside" && (
            <Button
              quiet
              small
              label="Remove"
              unseen={title}
              onClick={() => lookOver(studio, { to: "remove", name })}
            />
          )}
        </div>
      </div>
    </li>
  );
}
