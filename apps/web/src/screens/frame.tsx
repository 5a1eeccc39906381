/** An open workspace: the masthead, and the screen that the address names. */
import {
  BookOpen,
  BookText,
  Download,
  FlaskConical,
  FolderX,
  Link2,
  Package,
  PenLine,
  Swords,
  UserRound,
} from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ClashDialog } from "../shell/clash.tsx";
import { lazy } from "../shell/lazy.tsx";
import { linkTo, route } from "../shell/route.ts";
import { SafetyNotice, SaveState, useSafety } from "../shell/safety.tsx";
import { Studio, StudioContext, useStudio } from "../shell/studio.ts";
import { ThemeButton } from "../shell/theme.tsx";
import { Button } from "../ui/button.tsx";
import icon from "../ui/icon.svg";
import { DeadEnd, Waiting } from "../ui/parts.tsx";
import { failureOf } from "../workers/protocol.ts";
import { exportZip } from "../workspace/archive.ts";
import { browserFolder, findWorkspace } from "../workspace/browser-folder.ts";
import { draftStore } from "../workspace/remembered.ts";
import { servedFolder } from "../workspace/served-folder.ts";
import { servedWorkspace, serverNote } from "../workspace/server-note.ts";
import { Workspace } from "../workspace/workspace.ts";
import { ownRulesFiles } from "./rules/writing.ts";

// biome-ignore format: one line a screen
const SCREENS = [
  { id: "rules", title: "Rules", Icon: PenLine, Screen: lazy(async () => (await import("./rules/rules.tsx")).Rules) },
  { id: "reference", title: "Reference", Icon: BookOpen, Screen: lazy(async () => (await import("./reference/reference.tsx")).Reference) },
  { id: "characters", title: "Characters", Icon: UserRound, Screen: lazy(async () => (await import("./characters/characters.tsx")).Characters) },
  { id: "table", title: "Table", Icon: Swords, Screen: lazy(async () => (await import("./table/table.tsx")).TableScreen) },
  { id: "lab", title: "Lab", Icon: FlaskConical, Screen: lazy(async () => (await import("./lab/lab.tsx")).Lab) },
  { id: "book", title: "Book", Icon: BookText, Screen: lazy(async () => (await import("./book/book.tsx")).Book) },
  { id: "packs", title: "Packs", Icon: Package, Screen: lazy(async () => (await import("./packs/packs.tsx")).Packs) },
] as const;

const EmptyFolder = lazy(async () => (await import("./rules/empty-folder.tsx")).EmptyFolder);
const ShareDialog = lazy(async () => (await import("./share/share-dialog.tsx")).ShareDialog);

async function openWorkspace(id: string): Promise<Workspace> {
  const served = servedWorkspace();
  if (served?.id === id) return Workspace.open(served, servedFolder(location.href), draftStore(id));
  const stored = await findWorkspace(id);
  if (stored) return Workspace.open(stored, browserFolder(stored), draftStore(id));
  if (serverNote() === "none")
    throw new Error("A folder opens only at the whole address that `houserule studio` prints.");
  throw new Error("Work is kept in the browser that made it. To pass it on, use Share or Export.");
}

export function Frame({ id }: { readonly id: string }): VNode {
  const [opened, setOpened] = useState<Studio | string>();
  useEffect(() => {
    const opening = openWorkspace(id).then((workspace) => new Studio(workspace));
    opening.then(setOpened, (thrown) => setOpened(failureOf(thrown).message));
    return () =>
      void opening.then(
        (studio) => studio.close(),
        () => {},
      );
  }, [id]);
  if (opened === undefined) return <Waiting>Opening…</Waiting>;
  if (typeof opened !== "string") {
    return (
      <StudioContext.Provider value={opened}>
        <OpenFrame />
      </StudioContext.Provider>
    );
  }
  return <DeadEnd icon={FolderX} title="This work is not here" why={opened} />;
}

function OpenFrame(): VNode {
  const { workspace, desk } = useStudio();
  const [sharing, setSharing] = useState(false);
  const { Screen, title } = SCREENS.find(({ id }) => id === route.value.screen) ?? SCREENS[0];
  const [clash] = workspace.clashes.value;
  const { name } = workspace.info;
  useEffect(() => void (document.title = `${title} · ${name} · Houserule`), [title, name]);
  const safety = useSafety(workspace);
  return (
    <div class="studio">
      <Button
        class="skip"
        label="Skip to the page"
        onClick={() => document.querySelector("main")?.focus()}
      />
      <header class="masthead">
        <div class="row">
          <a class="brand" href="#/start" title="Back to the start">
            <img src={icon} alt="Houserule: back to the start" width="26" height="26" />
          </a>
          <span class="workspace-name">{name}</span>
          <SaveState {...safety} />
        </div>
        <nav class="chapters" aria-label="Screens">
          {SCREENS.map((each) => (
            <a
              key={each.id}
              href={linkTo(each.id)}
              aria-current={each.title === title ? "page" : undefined}
            >
              <each.Icon />
              {each.title}
            </a>
          ))}
        </nav>
        <div class="row actions">
          <Button quiet icon={Link2} label={<span>Share</span>} onClick={() => setSharing(true)} />
          <Button
            quiet
            icon={Download}
            label={<span>Export</span>}
            onClick={() => exportZip({ workspace, desk })}
          />
          <ThemeButton />
        </div>
      </header>
      <SafetyNotice {...safety} />
      <main tabIndex={-1}>
        {ownRulesFiles(workspace).length > 0 ? <Screen /> : <EmptyFolder />}
      </main>
      {clash && <ClashDialog key={clash.path} workspace={workspace} clash={clash} />}
      {sharing && <ShareDialog onClose={() => setSharing(false)} />}
    </div>
  );
}
