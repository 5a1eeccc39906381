/** Serves the web app and, to whoever has the secret, one folder; and to no other site in their browser. */
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { Mistake } from "@houserule/engine/reference";
import { LARGEST_FILE } from "@houserule/packs/portable";
import { entryIn, type JournalEntry } from "@houserule/packs/table";
import { isErrand, type Network, runErrand } from "@houserule/release";
import sirv from "sirv";
import { KeptFiles } from "../kept-files.ts";
import { type Edit, Refused, type ServedFolder } from "./served-folder.ts";

export interface StudioSettings {
  /** The folder of the built web app. */
  readonly site: string;
  readonly folder: ServedFolder | undefined;
  /** The first part of every path that leads to the folder. Other accounts on this machine can reach the port. */
  readonly secret: string;
  /** The first that is free is taken. */
  readonly ports: readonly number[];
  /** As npm is configured for the folder. */
  network(): Promise<Network>;
}

const LOOPBACK = "127.0.0.1";
const OWN_HOST = /^(?:127\.0\.0\.1|localhost)(?::(\d+))?$/i;

const HEADERS = new Map([
  ["content-security-policy", "frame-ancestors 'none'"],
  ["cross-origin-resource-policy", "same-origin"],
  ["x-content-type-options", "nosniff"],
  ["referrer-policy", "same-origin"],
  ["cache-control", "no-cache"],
]);

/** It is kept, where only this account can read it, so that an open tab outlasts a restart. */
export function secretFor(id: string): string {
  const kept = new KeptFiles("studio", 200, undefined);
  const known = kept.read(id, (bytes) => /^[\da-f]{32}$/.exec(String(bytes))?.[0]);
  const secret = known ?? randomBytes(16).toString("hex");
  kept.write(id, () => Buffer.from(secret));
  return secret;
}

export async function serveStudio(
  settings: StudioSettings,
): Promise<{ url: string; server: Server }> {
  const { site, folder, secret, ports } = settings;
  const pages = new Map([folder, undefined].map((each) => [each, pageFor(site, each)]));
  const assets = sirv(site, { etag: true });
  const server = createServer(async (request, response) => {
    response.setHeaders(HEADERS);
    try {
      checkCaller(request);
      const inner = behindSecret(request.url ?? "", secret);
      const served = inner === undefined ? undefined : folder;
      request.url = inner ?? request.url;
      const [path = ""] = (request.url ?? "").split("?");
      if (served && path.startsWith("/folder/"))
        return await answerForFolder(served, request, response);
      if (served && path === "/errand") return await answerErrand(settings, request, response);
      if (/\/folder\/|\/errand$/.test(path))
        throw new Refused(403, "Open the whole of the address that `houserule studio` prints.");
      if (!isReading(request)) throw new Refused(405, "This can only be read.");
      if (path === "/" || path === "/index.html")
        send(response, "text/html; charset=utf-8", pages.get(served) ?? "");
      else assets(request, response);
    } catch (thrown) {
      response.statusCode =
        thrown instanceof Refused
          ? thrown.status
          : thrown instanceof URIError || thrown instanceof SyntaxError
            ? 400
            : 500;
      send(response, "text/plain; charset=utf-8", (thrown as Error).message);
    }
  });
  await listen(server, ports);
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${secret}/`, server };
}

async function listen(server: Server, [port, ...others]: readonly number[]): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (thrown) {
    if (others.length === 0) throw thrown;
    await listen(server, others);
  }
}

/** The app learns from this tag that it is being served, and on what. */
function pageFor(site: string, folder: ServedFolder | undefined): string {
  const info = folder ? encodeURIComponent(JSON.stringify(folder.info)) : "none";
  return readFileSync(join(site, "index.html"), "utf8").replace(
    /(name="houserule-folder" content=")/,
    (opening) => opening + info,
  );
}

/** The host stops a site that points its own name at this machine; the origin stops the rest. */
function checkCaller({ headers: { host = "", origin }, socket }: IncomingMessage): void {
  const [own, port = "80"] = OWN_HOST.exec(host) ?? [];
  if (!own || Number(port) !== socket.localPort)
    throw new Refused(403, "The studio answers only at its own address.");
  if (origin !== undefined && origin !== `http://${host}`)
    throw new Refused(403, "The studio answers only its own pages.");
}

/** The rest of the path, if it starts with the secret. */
function behindSecret(url: string, secret: string): string | undefined {
  const wanted = Buffer.from(`/${secret}/`);
  const given = Buffer.from(url).subarray(0, wanted.length);
  const isRight = given.length === wanted.length && timingSafeEqual(given, wanted);
  return isRight ? url.slice(wanted.length - 1) : undefined;
}

function isReading({ method }: IncomingMessage): boolean {
  return method === "GET" || method === "HEAD";
}

function send(response: ServerResponse, type: string, body: string | Uint8Array): void {
  response.setHeader("content-type", type).end(body);
}

function bodyOf(request: IncomingMessage, what: string): Promise<Buffer> {
  if (Number(request.headers["content-length"]) <= LARGEST_FILE) return buffer(request);
  throw new Refused(413, `${what} must state its length, within the limit of 20 MB.`);
}

/** Fetches a pack for the page. A link, a picture or a form elsewhere cannot ask: none has our origin. */
async function answerErrand(
  { network }: StudioSettings,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== "POST") throw new Refused(405, "Use POST.");
  if (request.headers.origin === undefined)
    throw new Refused(403, "The studio answers only its own pages.");
  const errand: unknown = JSON.parse(String(await bodyOf(request, "An errand")));
  if (!isErrand(errand)) throw new Refused(400, "This is no errand.");
  try {
    send(response, "application/octet-stream", await runErrand(await network(), errand));
  } catch (thrown) {
    if (!(thrown instanceof Mistake)) throw thrown;
    const { code, message, help } = thrown;
    response.statusCode = 422;
    send(response, "application/json", JSON.stringify({ code, message, help }));
  }
}

/** A line of JSON that lists the edits, and then their contents. One with no size is a removal. */
function rewriteIn(body: Buffer): [edits: Edit[], entry?: JournalEntry] {
  let at = body.indexOf("\n") + 1;
  const { edits, entry } = JSON.parse(body.toString("utf8", 0, at));
  const filled = edits.map(({ size, ...edit }: Edit & { size?: number }) => ({
    ...edit,
    content: size === undefined ? undefined : body.subarray(at, (at += size)),
  }));
  if (at !== body.length) throw new Refused(400, "The sizes do not add up.");
  return [filled, entry && entryIn(JSON.stringify(entry), () => 1)];
}

/** `/folder/PATH` is one file. `/folder/` lists them all, and takes changes by PATCH. */
async function answerForFolder(
  folder: ServedFolder,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { method, url = "" } = request;
  const [address = "", query] = url.slice("/folder/".length).split("?");
  const path = decodeURIComponent(address);
  if (isReading(request) && path === "") {
    const { reach = 0, held } = Object.fromEntries(new URLSearchParams(query));
    send(response, "application/json", JSON.stringify(folder.list(Number(reach), held)));
  } else if (isReading(request)) {
    const file = folder.read(path);
    if (file === undefined) throw new Refused(404, `There is no file ${path}.`);
    send(response.setHeader("etag", file.version), "application/octet-stream", file.content);
  } else if (method === "PATCH" && path === "") {
    const versions = await folder.rewrite(...rewriteIn(await bodyOf(request, "A change")));
    send(response, "application/json", JSON.stringify(versions));
  } else throw new Refused(405, "Use GET or PATCH.");
}
