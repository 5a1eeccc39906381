import { nameKey } from "@houserule/compiler";
import { Snapshot } from "@houserule/project/editing";
import {
  DocumentHighlightKind,
  type Location,
  type ServerCapabilities,
} from "vscode-languageserver";
import { distinct } from "../../service/distinct.ts";
import { definitionsAt, referencesAt, referencesInFileAt, thingsOf } from "../../service/index.ts";
import { rangeIn } from "../positions.ts";
import type { Session } from "../session.ts";
import type { Spot } from "../workspace/workspace.ts";
import { symbolKinds } from "./structure.ts";

export function serveNavigation({ connection, workspace }: Session): ServerCapabilities {
  connection.onDefinition(async (request) => {
    const at = await workspace.at(request);
    if (at === undefined) return null;
    const places = definitionsAt(at.snapshot.draft, at.file.path, at.offset);
    return places.map((place) => workspace.locate(at.snapshot, place));
  });

  connection.onReferences(async (request) => {
    const at = await workspace.at(request);
    if (at === undefined) return null;
    const mentionsAt = ({ snapshot, file, offset }: Spot): Location[] =>
      referencesAt(snapshot.draft, file.path, offset)
        .filter(({ declares }) => request.context.includeDeclaration || !declares)
        .map((mention) => workspace.locate(snapshot, mention));
    const found = mentionsAt(at);
    const [home] =
      found.length > 0 || !request.context.includeDeclaration
        ? definitionsAt(at.snapshot.draft, at.file.path, at.offset)
        : [];
    if (home === undefined) return found;
    // Layers over the declaring pack may name it too.
    const spots = await workspace.everywhere(at.snapshot, home);
    return distinct([...found, ...spots.flatMap(mentionsAt)], (location) => location);
  });

  connection.onDocumentHighlight(async (request) => {
    const at = await workspace.at(request);
    if (at === undefined) return null;
    const { snapshot, file, offset } = at;
    return referencesInFileAt(snapshot.draft, file.path, offset).map((mention) => ({
      range: rangeIn(file, mention),
      kind: DocumentHighlightKind.Text,
    }));
  });

  connection.onWorkspaceSymbol(async ({ query }) => {
    const snapshots = new Set((await workspace.survey()).values());
    const symbols = [...snapshots]
      .filter((snapshot) => snapshot instanceof Snapshot)
      .flatMap((snapshot) =>
        thingsOf(snapshot.draft)
          .filter(({ name }) => nameKey(name).includes(nameKey(query)))
          .map((thing) => ({
            name: thing.name,
            kind: symbolKinds[thing.sort],
            containerName: thing.within,
            location: workspace.locate(snapshot, thing),
          })),
      );
    return distinct(symbols, ({ name, location }) => [name, location]);
  });

  return {
    definitionProvider: true,
    referencesProvider: true,
    documentHighlightProvider: true,
    workspaceSymbolProvider: true,
  };
}
