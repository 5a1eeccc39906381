import { disk, join, packsIn } from "@houserule/packs";
import { CHARACTERS, TABLE_FILE } from "@houserule/packs/table";
import type { Snapshot } from "@houserule/project/editing";
import {
  LSPErrorCodes,
  ResponseError,
  type ServerCapabilities,
  type TextEdit,
} from "vscode-languageserver";
import { distinct } from "../../service/distinct.ts";
import { type Refused, type RenameSettings, rename, renameRangeAt } from "../../service/index.ts";
import { rangeIn } from "../positions.ts";
import type { Session } from "../session.ts";
import type { Spot } from "../workspace/workspace.ts";

function accepted<Result extends object>(result: Result | Refused): Result {
  if ("refusal" in result) throw new ResponseError(LSPErrorCodes.RequestFailed, result.refusal);
  return result;
}

const STORED = [CHARACTERS, TABLE_FILE];

export function serveRename({ connection, workspace, client }: Session): ServerCapabilities {
  /** The user's own packs are those that are found by path. */
  const settingsFor = ({ pack }: Snapshot): RenameSettings => {
    const own = packsIn(pack).filter(
      ({ origin, filePaths }) =>
        origin === "path" && filePaths.every((path) => workspace.mayEdit(path)),
    );
    return {
      owns: (name) => own.some((each) => each.name === name),
      keepsOldName: own.some(
        ({ version, folder }) => version ?? STORED.some((name) => disk.stat(join(folder, name))),
      ),
    };
  };

  const nameAt = ({ snapshot, file, offset }: Spot) =>
    accepted(renameRangeAt(snapshot.draft, file.path, offset, settingsFor(snapshot)));
  const editsAt = ({ snapshot, file, offset }: Spot, name: string) =>
    accepted(rename(snapshot.draft, file.path, offset, name, settingsFor(snapshot))).edits.map(
      (edit) => ({ ...workspace.locate(snapshot, edit), newText: edit.text }),
    );

  connection.onPrepareRename(async (request) => {
    const at = await workspace.at(request);
    if (at === undefined) return null;
    const found = nameAt(at);
    return { range: rangeIn(at.file, found), placeholder: found.name };
  });

  connection.onRenameRequest(async (request) => {
    const at = await workspace.at(request);
    if (at === undefined) return null;
    const { home } = nameAt(at);
    // Each pack that sees the name knows of lines that the others do not: those it adds or replaces.
    const edits = editsAt(at, request.newName);
    for (const spot of await workspace.everywhere(at.snapshot, home)) {
      const isOwn = spot.snapshot.holderOf(at.snapshot.pathOf(home.path))?.origin === "path";
      if (spot.snapshot !== at.snapshot && isOwn)
        for (const edit of editsAt(spot, request.newName)) edits.push(edit);
    }
    const changes: Record<string, TextEdit[]> = {};
    for (const { uri, ...edit } of distinct(edits, ({ uri, range }) => [uri, range]))
      changes[uri] = [...(changes[uri] ?? []), edit];
    return { changes };
  });
  return {
    renameProvider: client.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
  };
}
