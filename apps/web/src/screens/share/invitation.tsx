import { Link2Off } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { go, linkTo } from "../../shell/route.ts";
import { Empty, Waiting } from "../../ui/parts.tsx";
import { announce } from "../../ui/toast.tsx";
import { failureOf } from "../../workers/protocol.ts";
import { createWorkspace } from "../../workspace/browser-folder.ts";
import { unpack } from "../../workspace/share.ts";

async function accept(packed: string): Promise<void> {
  const { character, ...shared } = await unpack(packed);
  const id = await createWorkspace(shared);
  go(character ? linkTo("characters", { name: character }, id) : linkTo("rules", {}, id), {
    replace: true,
  });
  announce("Opened as a copy of its own. Your other work is untouched.");
}

/** Where a share link leads. */
export function Invitation({ packed }: { readonly packed: string }): VNode {
  const [refusal, setRefusal] = useState<string | undefined>(undefined);
  useEffect(
    () => void accept(packed).catch((thrown) => setRefusal(failureOf(thrown).message)),
    [packed],
  );
  if (refusal === undefined) return <Waiting>Opening the link…</Waiting>;
  return (
    <main>
      <Empty icon={Link2Off} title="This link cannot be opened">
        <p class="soft" role="alert">
          {refusal}
        </p>
        <a class="button primary" href="#/start">
          Go to the start
        </a>
      </Empty>
    </main>
  );
}
