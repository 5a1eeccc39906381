import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { Mistake } from "@houserule/engine/reference";
import { finishInterrupted } from "@houserule/packs/campaign";
import { InvalidArgumentError } from "commander";
import type { Define } from "../commands.ts";
import { wrongCall } from "../flags.ts";
import type { Invocation } from "../invocation.ts";
import { installation } from "../rules/installation.ts";
import { ServedFolder } from "../studio/served-folder.ts";
import { secretFor, serveStudio } from "../studio/server.ts";
import { colours } from "../terminal/output.ts";

const USUAL_PORT = 4620;

function portNumber(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65535) return Number(typed);
  throw new InvalidArgumentError("It must be a number from 0 to 65535.");
}

export const define: Define = (command, call) =>
  command
    .option(
      "--port <n>",
      `the port to listen on; 0 picks a free one (default: ${USUAL_PORT})`,
      portNumber,
    )
    .action(async ({ port }: { port?: number }) => {
      if (call.flags.option?.length)
        throw wrongCall('The studio takes no --option. Write "change option" in your house rules.');
      const folder = await folderToServe(call);
      const ports = port === undefined ? [USUAL_PORT, 0] : [port];
      const secret = secretFor(folder?.info.id ?? "none");
      const network = async () =>
        (await import("../release/shelf.ts")).shelfAt(folder?.root ?? ".", {}).network();
      const settings = { site: installation.site, folder, secret, ports, network };
      const { url } = await serveStudio(settings).catch(explained(port));
      call.answer({ url, folder: folder?.root ?? null }, () => [
        url,
        colours.dim(
          `Edits are saved ${folder ? `in ${folder.root}` : "in the browser"}. Press Ctrl+C to stop.`,
        ),
      ]);
    });

/** A pack that is installed, not the user's own, gives no folder to write in. */
async function folderToServe(call: Invocation): Promise<ServedFolder | undefined> {
  let path = call.flags.rules ?? ".";
  if (!existsSync(path)) {
    const { pack } = await call.rules();
    if (pack.origin !== "path") return undefined;
    path = pack.place;
  }
  const real = realpathSync(path);
  await finishInterrupted(real);
  return statSync(real).isFile()
    ? new ServedFolder(dirname(real), basename(real))
    : new ServedFolder(real, ".");
}

function explained(port: number | undefined): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    if (error.syscall !== "listen") throw error;
    const why = error.code === "EADDRINUSE" ? "is in use" : "may not be used";
    throw new Mistake("port-unavailable", `Port ${port} ${why}.`, "--port 0 picks a free one.");
  };
}
