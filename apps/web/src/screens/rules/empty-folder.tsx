import games from "virtual:games";
import { FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { go, linkTo } from "../../shell/route.ts";
import { useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Empty } from "../../ui/parts.tsx";
import type { NewWorkspace } from "../../workspace/browser-folder.ts";
import { bareHouseRules, houseRulesOver, newGame } from "../../workspace/starters.ts";

export function EmptyFolder(): VNode {
  const { workspace } = useStudio();
  const fill = ({ files }: NewWorkspace): void =>
    workspace.writeAll([...files].filter(([path]) => !workspace.files.value.has(path)));
  function overPack(): void {
    fill(bareHouseRules());
    go(linkTo("packs", { add: "" }));
  }
  return (
    <Empty icon={FolderOpen} title="This folder has no rules yet">
      <p class="soft">
        Start house rules over a game, or a game of your own. The files are saved in the folder.
      </p>
      <div class="row">
        {games
          .filter(({ over }) => over.length === 0)
          .map((game) => (
            <Button
              key={game.name}
              label={game.title}
              onClick={() => houseRulesOver(game).then(fill)}
            />
          ))}
        <Button label="Someone’s pack…" onClick={overPack} />
        <Button primary label="A new game" onClick={() => fill(newGame())} />
      </div>
    </Empty>
  );
}
