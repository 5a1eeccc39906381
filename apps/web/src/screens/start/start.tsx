import "./start.css";
import games, { type BundledGame } from "virtual:games";
import { ArrowRight, BookUp, FileArchive, FilePlus2, FolderOpen, Trash2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announceFailure, Outcome, useAction } from "../../shell/action.tsx";
import { Confirm } from "../../shell/confirm.tsx";
import { go, linkTo } from "../../shell/route.ts";
import { ThemeButton } from "../../shell/theme.tsx";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import icon from "../../ui/icon.svg";
import { Waiting } from "../../ui/parts.tsx";
import { droppedFiles, pickFiles } from "../../ui/transfer.ts";
import type { NewWorkspace, StoredWorkspace } from "../../workspace/browser-folder.ts";
import { SPREADSHEETS } from "../../workspace/files.ts";
import { servedWorkspace } from "../../workspace/server-note.ts";
import { Specimen } from "./specimen.tsx";

const starters = () => import("../../workspace/starters.ts");

/** The page is drawn before the browser's database is needed. */
const storage = () => import("../../workspace/browser-folder.ts");

const wholeGames = games.filter(({ over }) => over.length === 0);
const variants = games.filter(({ over }) => over.length > 0);

const RULEBOOKS = { accept: `.md,.markdown,.txt,.docx,${SPREADSHEETS}` };
const ARCHIVES = { accept: `.zip,.tgz,.gz,.rules,${SPREADSHEETS}`, multiple: true };

export function Start(): VNode {
  const action = useAction();
  useEffect(() => {
    document.title = "Houserule studio";
  }, []);

  function begin(make: () => Promise<NewWorkspace>, screen = "rules", parameters = {}): void {
    action.run(async () => {
      const workspace = await make();
      go(linkTo(screen, parameters, await (await storage()).createWorkspace(workspace)));
    });
  }
  const over = (game: BundledGame) => async () => (await starters()).houseRulesOver(game);
  const overPack = (): void =>
    begin(async () => (await starters()).bareHouseRules(), "packs", { add: "" });
  function open(picked: File[]): void {
    if (picked.length > 0) begin(async () => (await import("./importing.ts")).workspaceOf(picked));
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the buttons below do what a drop does
    <div class="start" onDrop={(event) => droppedFiles(event).then(open, announceFailure)}>
      <header class="row spread">
        <span class="brand">
          <img src={icon} alt="" width="28" height="28" />
          Houserule
        </span>
        <ThemeButton />
      </header>
      <main class="stack">
        <div class="hero">
          <div class="stack">
            <h1>
              Change a rule. <em>Watch the game change.</em>
            </h1>
            <p>
              Write your game as plain text, or lay house rules over one. Its sheets, its examples
              and its odds follow every edit.
            </p>
          </div>
          <Specimen />
        </div>
        <YourWork />
        <Section title="House-rule a game">
          <ul class="shelf">
            {wholeGames.map((game) => (
              <li key={game.name} class="volume">
                <p class="edition">Version {game.version}</p>
                <h3>{game.title}</h3>
                <p class="blurb">{game.blurb}</p>
                <button type="button" class="open" onClick={() => begin(over(game))}>
                  Start house rules <span class="unseen">over {game.title}</span> <ArrowRight />
                </button>
                <button type="button" class="browse" onClick={() => begin(over(game), "reference")}>
                  Browse <span class="unseen">{game.title}</span>
                </button>
              </li>
            ))}
          </ul>
          <ul class="variants">
            {variants.map((game) => (
              <li key={game.name}>
                <Button link label={game.title} onClick={() => begin(over(game))} />
                <span class="soft"> · {game.blurb}</span>
              </li>
            ))}
            <li>
              <Button link label="Someone’s pack" onClick={overPack} />
              <span class="soft">
                {" "}
                · From a file or a link. You can take its new versions later.
              </span>
            </li>
          </ul>
        </Section>
        <Section title="Or bring your own">
          <div class="ways">
            <button type="button" onClick={() => begin(async () => (await starters()).newGame())}>
              <FilePlus2 /> <strong>Start a new game</strong>{" "}
              <span>A small one that already plays, to make your own.</span>
            </button>
            <button type="button" onClick={() => pickFiles("folder").then(open)}>
              <FolderOpen /> <strong>Open a folder</strong>{" "}
              <span>A copy of its rules, spreadsheets and characters.</span>
            </button>
            <button type="button" onClick={() => pickFiles(RULEBOOKS).then(open)}>
              <BookUp /> <strong>Import a rulebook</strong>{" "}
              <span>From Markdown, Word or a spreadsheet, with its tables.</span>
            </button>
            <button type="button" onClick={() => pickFiles(ARCHIVES).then(open)}>
              <FileArchive /> <strong>Open a zip or pack</strong>{" "}
              <span>Or drop any of these anywhere on this page.</span>
            </button>
          </div>
        </Section>
        <div class="news">
          {action.isBusy && <Waiting>Opening…</Waiting>}
          <Outcome action={action} />
        </div>
      </main>
      <footer class="soft small">Your work stays on this device. Nothing is sent anywhere.</footer>
    </div>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="stack" aria-label={title}>
      <h2 class="ruled">{title}</h2>
      {children}
    </section>
  );
}

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function YourWork(): VNode | null {
  const [stored, setStored] = useState<readonly StoredWorkspace[]>([]);
  const [asking, setAsking] = useState<{ to: "rename" | "delete"; id: string; name: string }>();
  async function refresh(): Promise<void> {
    setStored(await (await storage()).listWorkspaces());
  }
  async function settle({ to, id, name }: NonNullable<typeof asking>): Promise<void> {
    const { deleteWorkspace, renameWorkspace } = await storage();
    await (to === "delete" ? deleteWorkspace(id) : renameWorkspace(id, name.trim()));
    await refresh();
  }
  useEffect(() => void refresh().catch(() => {}), []);
  const served = servedWorkspace();
  if (stored.length === 0 && !served) return null;
  const close = (): void => setAsking(undefined);
  return (
    <Section title="Your work">
      <ul class="works">
        {served && (
          <li class="row">
            <a href={linkTo("rules", {}, served.id)}>{served.name}</a>
            <span class="tag measured">the folder on disk</span>
          </li>
        )}
        {stored.map(({ id, name, changedAt }) => (
          <li key={id} class="row">
            <a href={linkTo("rules", {}, id)}>{name}</a>
            <span class="soft small">{dates.format(changedAt)}</span>
            <Button
              quiet
              small
              label="Rename"
              unseen={name}
              onClick={() => setAsking({ to: "rename", id, name })}
            />
            <Button
              quiet
              small
              icon={Trash2}
              aria-label={`Delete ${name}`}
              onClick={() => setAsking({ to: "delete", id, name })}
            />
          </li>
        ))}
      </ul>
      {asking?.to === "delete" && (
        <Confirm
          title={`Delete ${asking.name}?`}
          verb="Delete"
          onClose={close}
          onConfirm={() => settle(asking)}
        >
          <p>Its rules and characters go for good, unless you have exported them.</p>
        </Confirm>
      )}
      {asking?.to === "rename" && (
        <Confirm title="Rename" verb="Rename" onClose={close} onConfirm={() => settle(asking)}>
          <TextField
            label="Name"
            value={asking.name}
            required
            autofocus
            onChange={(name) => setAsking({ ...asking, name })}
          />
        </Confirm>
      )}
    </Section>
  );
}
