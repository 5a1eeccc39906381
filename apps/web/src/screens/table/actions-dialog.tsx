import "./play.css";
import { capitalised } from "@houserule/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Answered } from "../../shell/answers.tsx";
import { useJob } from "../../shell/studio.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Check, SearchField } from "../../ui/fields.tsx";
import { matches, plain } from "../../ui/words.ts";

import type { Play } from "./use-play.ts";

export function ActionsDialog({
  actor,
  play,
  onClose,
}: {
  actor: string;
  play: Play;
  onClose: () => void;
}): VNode {
  const answer = useJob("actions", actor);
  const isUp = answer.value?.isUp;
  const [isTurn, setTurn] = useState(true);
  const [sought, setSought] = useState("");
  function act(action: string): void {
    onClose();
    play.start({ is: "act", actor, action, guided: true, ...(isUp && isTurn && { asTurn: true }) });
  }
  return (
    <Dialog title="Take an action" rubric={actor} wide onClose={onClose}>
      <div class="setter">
        <SearchField
          label="Search the actions"
          placeholder="Search"
          value={sought}
          onChange={setSought}
        />
        {isUp && <Check label="It takes their turn" value={isTurn} onChange={setTurn} />}
      </div>
      <Answered answer={answer}>
        {({ menu }) => (
          <div class="options">
            {menu.length === 0 && <p class="soft">This sheet has no actions.</p>}
            {menu
              .filter(({ name }) => name !== "create" && matches(name, sought))
              .sort((a, b) => Number(b.allowed) - Number(a.allowed) || a.name.localeCompare(b.name))
              .map(({ name, prose, parameters, allowed }) => (
                <button
                  key={name}
                  type="button"
                  class={allowed ? "card option" : "card option refused"}
                  onClick={() => act(name)}
                >
                  <strong>{capitalised(name)}</strong>
                  <span class="soft">
                    {allowed
                      ? plain(prose) || parameters.map((each) => each.name).join(", ")
                      : "Not possible just now."}
                  </span>
                </button>
              ))}
          </div>
        )}
      </Answered>
    </Dialog>
  );
}
