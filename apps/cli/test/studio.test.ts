import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { compile } from "@houserule/compiler";
import { Campaign, CampaignFolder } from "@houserule/packs/campaign";
import { readTarball, writeTarball } from "@houserule/release/archive";
import { expect, onTestFinished, test } from "vitest";
import { ServedFolder } from "../src/studio/served-folder.ts";
import { serveStudio } from "../src/studio/server.ts";

async function setUp() {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "houserule-")));
  const [root, site, outside] = ["game", "site", "outside"].map((name) => join(top, name));
  for (const folder of [root, site, outside]) mkdirSync(folder);
  writeFileSync(join(site, "index.html"), '<meta name="houserule-folder" content="">');
  writeFileSync(join(root, "a b.rules"), "old");
  writeFileSync(join(root, ".env"), "private");
  writeFileSync(join(outside, "other.rules"), "private");
  symlinkSync(outside, join(root, "linked"));
  symlinkSync(join(outside, "other.rules"), join(root, "link.rules"));
  symlinkSync(join(outside, "new.rules"), join(root, "dangling.rules"));
  const folder = new ServedFolder(root, ".");
  const fetched = [];
  const texts = { "game.rules": "option luck: number = 1\n", "run.js": "private" };
  const bytes = Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]);
  const network = async () => ({
    async download(url) {
      fetched.push(url);
      return url.endsWith(".tgz") ? writeTarball(new Map(bytes)) : Buffer.from("private");
    },
    clone: async (url) => void fetched.push(url),
  });
  const { url, server } = await serveStudio({
    site,
    folder,
    secret: "5ec2e7",
    ports: [0],
    network,
  });
  onTestFinished(() => {
    server.close();
    rmSync(top, { recursive: true });
  });
  const ask = (path: string, method = "GET", headers = {}, body?: string, start = "/5ec2e7") =>
    new Promise<{ status?: number; body: string; version?: string }>((resolve, reject) => {
      request(url, { path: start + path, method, headers, agent: false }, async (response) =>
        resolve({
          status: response.statusCode,
          version: response.headers.etag,
          body: await text(response),
        }),
      )
        .on("error", reject)
        .end(body);
    });
  const rewrite = ({ edits = [], entry }, headers = {}, start?: string) => {
    const listed = edits.map(({ content, ...edit }) => ({
      ...edit,
      size: content === undefined ? undefined : Buffer.byteLength(content),
    }));
    const contents = edits.map(({ content }) => content).join("");
    const body = `${JSON.stringify({ edits: listed, entry })}\n${contents}`;
    return ask("/folder/", "PATCH", headers, body, start);
  };
  const write = (path: string, content?: string, expected?: string) =>
    rewrite({ edits: [{ path, content, expected }] });
  return { ask, rewrite, write, server, url, root, outside, fetched, files: "/folder/" };
}

test("it listens on loopback, and tells the page which folder it serves", async () => {
  const { ask, server } = await setUp();
  expect(server.address()).toMatchObject({ address: "127.0.0.1" });
  expect(decodeURIComponent((await ask("/")).body)).toContain('"name":"game"');
});

test("a file is written only over the version that was read", async () => {
  const { ask, write, files, root } = await setUp();
  const path = `${files}a%20b.rules`;
  const { version, body } = await ask(path);
  expect([body, JSON.parse((await ask(files)).body)]).toEqual(["old", [["a b.rules", version]]]);
  expect((await write("a b.rules", "blind")).status).toBe(412);
  const written = await write("a b.rules", "new", version);
  expect(JSON.parse(written.body)).toEqual([(await ask(path)).version]);
  expect((await write("a b.rules", undefined, version)).status).toBe(412);
  expect(readFileSync(join(root, "a b.rules"), "utf8")).toBe("new");
  expect((await write("characters/ada.character", "")).status).toBe(200);
  expect(readFileSync(join(root, "characters/ada.character"), "utf8")).toBe("");
});

test.each([2, 4])("a content of 3 bytes that is said to have %i is not written", async (size) => {
  const { ask, files, root } = await setUp();
  const body = `${JSON.stringify({ edits: [{ path: "b.rules", size }] })}\nnew`;
  expect((await ask(files, "PATCH", {}, body)).status).toBe(400);
  expect(existsSync(join(root, "b.rules"))).toBe(false);
});

test.each([
  { host: "elsewhere.invalid" },
  { host: "localhost:1" },
  { origin: "http://elsewhere.invalid" },
  { origin: "null" },
])("a request with %o is refused", async (headers) => {
  const { ask, rewrite, files, root } = await setUp();
  for (const path of ["/", files]) expect((await ask(path, "GET", headers)).status).toBe(403);
  expect((await rewrite({ edits: [{ path: "b.rules", content: "x" }] }, headers)).status).toBe(403);
  expect(existsSync(join(root, "b.rules"))).toBe(false);
});

test.each([
  "../outside/other.rules",
  "..%2Foutside%2Fother.rules",
  "..%5Cx.rules",
  "linked/other.rules",
  "linked/new.rules",
  "link.rules",
  "dangling.rules",
  ".env",
  ".git/x.rules",
  "run.sh",
  "%E0.rules",
])("%s is neither read nor written", async (path) => {
  const { ask, write, files, outside } = await setUp();
  for (const reply of [
    await ask(files + path),
    await write(path === "%E0.rules" ? "\0.rules" : decodeURIComponent(path), "x"),
    await ask(`/${path}`),
  ]) {
    expect(reply.status).toBeGreaterThanOrEqual(400);
    expect(reply.body).not.toContain("private");
  }
  expect([readdirSync(outside), readFileSync(join(outside, "other.rules"), "utf8")]).toEqual([
    ["other.rules"],
    "private",
  ]);
});

test.each(["", "/5ec2e8", "/5ec2e", "/5ec2e77"])(
  "%j in place of the secret gets nothing",
  async (start) => {
    const { ask, rewrite, files, root } = await setUp();
    expect((await ask("/", "GET", {}, undefined, start)).body).not.toContain("game");
    for (const path of [files, `${files}a%20b.rules`])
      expect((await ask(path, "GET", {}, undefined, start)).status).toBe(403);
    expect((await rewrite({ edits: [{ path: "b.rules", content: "x" }] }, {}, start)).status).toBe(
      403,
    );
    expect(existsSync(join(root, "b.rules"))).toBe(false);
  },
);

test("every copy that a clash keeps can be saved", async () => {
  const { write } = await setUp();
  for (const name of ["a.rules.mine.txt", "a.rules.mine-2.txt"])
    expect((await write(name, "x")).status).toBe(200);
});

test("the journal takes whole commands, each once, and gives only its end", async () => {
  const { ask, rewrite, write, files, root } = await setUp();
  const game = compile({
    name: "none",
    files: [],
    uses: new Map(),
    spreadsheets: new Map(),
  }).game();
  const commit = (entry) => rewrite({ entry });
  for (const text of ["one", "two", "three"]) {
    const state = await new CampaignFolder(root).read();
    const { entry } = new Campaign({ game }, state).run({ is: "note", text });
    const outside = { before: null, after: "x", hunks: [] };
    expect((await commit({ ...entry, patches: { "../x": outside } })).status).toBeGreaterThan(399);
    expect([(await commit(entry)).status, (await commit(entry)).status]).toEqual([200, 412]);
  }
  const [[path, version, tail]] = JSON.parse((await ask(`${files}?reach=1`)).body);
  expect(tail).toMatch(/^…\n.*three.*\n$/);
  expect(JSON.parse((await ask(`${files}?reach=1&held=${version}`)).body)[0]).toHaveLength(2);
  expect((await write(path, "")).status).toBe(403);
});

test("many files change together, or none does", async () => {
  const { ask, rewrite, files, root, outside } = await setUp();
  const { version } = await ask(`${files}a%20b.rules`);
  const together = async (...edits) => (await rewrite({ edits })).status;
  const added = [".released.tgz", "packs/.undo/1.tgz", "packs/x/x.rules"].map((path) => ({
    path,
    content: `é\n${path}`,
  }));
  const before = readdirSync(root);
  expect(await together(...added, { path: "a b.rules", content: "" })).toBe(412);
  for (const path of ["linked/new.rules", ".env", ".npmrc", "journal/head.json", "../x.rules"])
    expect(await together(...added, { path, content: "" })).toBe(403);
  expect([readdirSync(root), readdirSync(outside)]).toEqual([before, ["other.rules"]]);

  expect(await together(...added, { path: "a b.rules", expected: version })).toBe(200);
  for (const { path, content } of added) expect((await ask(files + path)).body).toBe(content);
  const listed = JSON.parse((await ask(files)).body).map(([path]) => path);
  expect(listed.sort()).toEqual(added.map(({ path }) => path));
});

test("only its own page can have it fetch, and gets only a pack's text", async () => {
  const { ask, url, fetched } = await setUp();
  const own = { origin: new URL(url).origin };
  const wanted = JSON.stringify(["download", "https://packs.test/a.tgz"]);
  const refused = [
    await ask("/errand", "POST", {}, wanted),
    await ask("/errand", "POST", { origin: "http://elsewhere.invalid" }, wanted),
    await ask("/errand", "POST", { origin: "null" }, wanted),
    await ask("/errand", "POST", own, wanted, ""),
    await ask("/errand", "GET", own),
    await ask("/errand", "POST", own, '["publish", "a"]'),
    await ask("/errand", "POST", own, '["download", "file:///a.tgz"]'),
    await ask("/errand", "POST", own, '["clone", "git+file:///a"]'),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403, 405, 400, 422, 422]);
  expect(fetched).toEqual([]);

  const page = await ask("/errand", "POST", own, '["download", "https://packs.test/notes"]');
  expect([page.status, page.body.includes("private")]).toEqual([422, false]);
  const pack = await fetch(`${url}errand`, { method: "POST", headers: own, body: wanted });
  const files = await readTarball(new Uint8Array(await pack.arrayBuffer()));
  expect([...files.keys()]).toEqual(["game.rules"]);
});
