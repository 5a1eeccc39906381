/** Serves the web app and one folder, to this machine's own browser and to no other site in it. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import sirv from "sirv";
import { LARGEST_FILE, Refused, type ServedFolder } from "./served-folder.ts";

export interface StudioSettings {
  /** The folder of the built web app. */
  readonly site: string;
  readonly folder: ServedFolder | undefined;
  /** The first that is free is taken. */
  readonly ports: readonly number[];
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

export async function serveStudio(
  settings: StudioSettings,
): Promise<{ url: string; server: Server }> {
  const { site, folder, ports } = settings;
  const page = pageFor(site, folder);
  const assets = sirv(site, { etag: true });
  const server = createServer(async (request, response) => {
    response.setHeaders(HEADERS);
    try {
      checkCaller(request);
      const [path = ""] = (request.url ?? "").split("?");
      if (path.startsWith("/folder/"))
        return await answerForFolder(folder, path, request, response);
      if (!isReading(request)) throw new Refused(405, "This can only be read.");
      if (path === "/" || path === "/index.html") send(response, "text/html; charset=utf-8", page);
      else assets(request, response);
    } catch (thrown) {
      response.statusCode =
        thrown instanceof Refused ? thrown.status : thrown instanceof URIError ? 400 : 500;
      send(response, "text/plain; charset=utf-8", (thrown as Error).message);
    }
  });
  await listen(server, ports);
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`, server };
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

function isReading({ method }: IncomingMessage): boolean {
  return method === "GET" || method === "HEAD";
}

function send(response: ServerResponse, type: string, body: string | Buffer): void {
  response.setHeader("content-type", type).end(body);
}

/** `/folder/ID/` lists the files and their versions, and `/folder/ID/PATH` is one of them. */
async function answerForFolder(
  folder: ServedFolder | undefined,
  address: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [, , id, ...parts] = address.split("/");
  if (folder === undefined || id !== folder.info.id) {
    throw new Refused(404, "The studio at this address now serves another folder.");
  }
  const path = decodeURIComponent(parts.join("/"));
  if (isReading(request)) {
    if (path === "") return send(response, "application/json", JSON.stringify(folder.list()));
    const file = folder.read(path);
    if (file === undefined) throw new Refused(404, `There is no file ${path}.`);
    return send(response.setHeader("etag", file.version), "application/octet-stream", file.content);
  }
  const { method, headers } = request;
  if (method !== "PUT" && method !== "DELETE") throw new Refused(405, "Use GET, PUT or DELETE.");
  if (method === "PUT" && !(Number(headers["content-length"]) <= LARGEST_FILE)) {
    throw new Refused(413, `${path} must state its length, within the limit of 20 MB.`);
  }
  const version = folder.write(
    path,
    method === "PUT" ? await buffer(request) : undefined,
    headers["if-match"],
  );
  response.writeHead(204, version ? { etag: version } : {}).end();
}
