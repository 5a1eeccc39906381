import { Link2Off } from "lucide-preact";
import type { VNode } from "preact";
import { useWork } from "../../shell/action.tsx";
import { go, linkTo } from "../../shell/route.ts";
import { DeadEnd, Waiting } from "../../ui/parts.tsx";
import { announce } from "../../ui/toast.tsx";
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
  const { failure } = useWork(() => accept(packed), packed);
  if (failure === undefined) return <Waiting>Opening the link…</Waiting>;
  return <DeadEnd icon={Link2Off} title="This link cannot be opened" why={failure.message} />;
}
