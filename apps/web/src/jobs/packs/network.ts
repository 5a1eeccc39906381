import { Mistake } from "@houserule/engine/reference";
import { type Errand, type Network, relayedNetwork } from "@houserule/release";
import { readWithinLimit } from "@houserule/release/archive";

export interface Reach {
  /** Where a served folder's server takes errands. Without it, there is only what a page may fetch. */
  readonly relay?: string | undefined;
  readonly registry?: string | undefined;
}

export function networkOf({ relay, registry }: Reach): Network {
  return relayedNetwork(relay ? (errand) => byServer(relay, errand) : byBrowser, registry);
}

async function byServer(relay: string, errand: Errand): Promise<Uint8Array> {
  const response = await fetch(relay, { method: "POST", body: JSON.stringify(errand) }).catch(
    () => {
      throw new Mistake("unreachable", "The studio's server does not answer.", "Start it again.");
    },
  );
  if (response.ok) return new Uint8Array(await response.arrayBuffer());
  if (response.status !== 422) throw new Error(await response.text());
  const { code, message, help } = await response.json();
  throw new Mistake(code, message, help);
}

const INSTEAD = "Download the pack’s file, and pick that.";

async function byBrowser([is, what]: Errand): Promise<Uint8Array> {
  if (is !== "download") {
    const home = is === "clone" ? "a git repository" : "a registry";
    const message = `"${what}" would come from ${home}, which the studio reaches only when it serves a folder.`;
    throw new Mistake("unreachable", message, INSTEAD);
  }
  const unreachable = (): never => {
    const message = "That link cannot be fetched: its site is down, or lets no other page read it.";
    throw new Mistake("unreachable", message, INSTEAD);
  };
  const settings = {
    credentials: "omit",
    referrerPolicy: "no-referrer",
    cache: "no-store",
  } as const;
  const { ok, status, body } = await fetch(what, settings).catch(unreachable);
  if (!ok || !body) throw new Mistake("not-found", `That link leads to no file (error ${status}).`);
  return readWithinLimit(body).catch((thrown) =>
    thrown instanceof Mistake ? Promise.reject(thrown) : unreachable(),
  );
}
