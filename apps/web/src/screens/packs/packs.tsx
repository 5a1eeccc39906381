import "./packs.css";
import { FileText } from "lucide-preact";
import type { VNode } from "preact";
import { parameter } from "../../shell/route.ts";
import { useStudio } from "../../shell/studio.ts";
import { Empty, Scroller } from "../../ui/parts.tsx";
import { wishOf } from "./actions.ts";
import { InUse } from "./in-use.tsx";
import { OwnPack } from "./own-pack.tsx";
import { PreviewPage } from "./preview.tsx";
import { ReleasePage } from "./release.tsx";

export function Packs(): VNode {
  const studio = useStudio();
  const { workspace } = studio;
  const [page, wish] = [parameter("page"), wishOf(studio).value];
  if (workspace.info.entry !== ".") {
    return (
      <Empty icon={FileText} title="Packs need a folder">
        <p class="soft">
          The studio was opened on the one file {workspace.info.entry}. Move it into a folder of its
          own and open that, to release it or to add packs to it.
        </p>
      </Empty>
    );
  }
  return (
    <Scroller key={page} label="Packs" class="leaf packs">
      {page === "release" ? (
        <ReleasePage />
      ) : page === "preview" && wish ? (
        <PreviewPage key={wish.id} wish={wish} />
      ) : (
        <div class="overview">
          <h1 class="unseen">Packs</h1>
          <InUse />
          <OwnPack />
        </div>
      )}
    </Scroller>
  );
}
