/** Signing in and damaged downloads, against a registry that answers as npm's does. */
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { writeTarball } from "@houserule/release/archive";
import { expect, test } from "vitest";
import { listening, workplace } from "./support.ts";

const GAME = { "package.json": { name: "darts", version: "1.0.0" }, "a.rules": "kind Dart\n" };

/** `answer` gives a status and a body, or else has answered by itself. */
async function mocked(answer, token = "good") {
  const place = await workplace();
  const url = await listening(
    createServer((request, response) =>
      request.resume().on("end", () => {
        const [status, body, headers] = answer(request, response, url) ?? [];
        if (!status) return;
        response
          .writeHead(status, headers)
          .end(body instanceof Uint8Array ? body : JSON.stringify(body ?? {}));
      }),
    ),
  );
  writeFileSync(place.npmrc, token ? `${url.slice(5)}:_authToken=${token}\n` : "");
  place.write("darts", GAME);
  return { ...place, url };
}

test("a passkey is confirmed in the browser, and the pack then published", async () => {
  const polls = [202, 200];
  const { run, url } = await mocked(({ method, url: path, headers }, _, url) => {
    if (path === "/done") return [polls.shift(), { token: "once" }, { "retry-after": "0" }];
    if (method !== "PUT") return [404];
    if (headers["npm-otp"] === "once") return [201];
    const challenge = headers["npm-auth-type"] === "web" && {
      authUrl: `${url}auth`,
      doneUrl: `${url}done`,
    };
    return [401, challenge, { "www-authenticate": "OTP" }];
  });
  const said = await run("darts", "publish", "--registry", url);
  expect(said).toContain(`${url}auth`);
  expect(said).toContain("Published");
});

test.each([
  [{}, "--otp"],
  [{ authUrl: "file:///etc", doneUrl: "file:///etc" }, "--otp"],
  [undefined, "was not completed"],
])("a second factor that is not given publishes nothing (%#)", async (body, words) => {
  const { refused, url } = await mocked(({ method }, _, url) => {
    const challenge = body ?? { authUrl: `${url}auth`, doneUrl: `${url}done` };
    return method === "PUT" ? [401, challenge, { "www-authenticate": "OTP" }] : [404];
  });
  expect(await refused("darts", "publish", "--registry", url)).toContain(words);
});

test.each([
  ["no token", "", [[], ["--dry-run"]]],
  ["an expired token", "expired", [[], ["--dry-run"]]],
  ["someone else's name", "good", [[]]],
])("with %s, publish says to sign in", async (_, token, ways) => {
  const { refused, url } = await mocked(
    ({ url, headers }) =>
      url !== "/-/whoami" ? [404] : [headers.authorization === "Bearer good" ? 200 : 401],
    token,
  );
  for (const flags of ways)
    expect(await refused("darts", "publish", "--registry", url, ...flags)).toContain("Sign in");
});

test("a damaged download is one line, and leaves nothing behind", async () => {
  const files = Object.entries({ ...GAME, "package.json": JSON.stringify(GAME["package.json"]) });
  const tarball = await writeTarball(
    new Map(files.map(([path, text]) => [path, Buffer.from(text)])),
  );
  const integrity = `sha512-${createHash("sha512").update(tarball).digest("base64")}`;
  const cut = (response, headers) => {
    response.writeHead(200, headers).write(tarball.subarray(0, 50), () => response.destroy());
  };
  const damages = {
    "a changed byte": () => [200, tarball.with(60, tarball[60] ^ 1)],
    "too little": () => [200, tarball.subarray(0, 50)],
    "a cut": (response) => cut(response, { "content-length": tarball.length }),
    "a cut between chunks": (response) => cut(response, {}),
    "a broken encoding": () => [200, Buffer.from("not gzip"), { "content-encoding": "gzip" }],
    "a hotel's page": () => [200, Buffer.from("<html>Welcome</html>")],
  };
  let [damage, damaged] = [];
  const { refused, snapshot, url } = await mocked(({ url: path }, response, url) => {
    if (path === damaged) return damage(response);
    const versions = { "1.0.0": { dist: { tarball: `${url}darts.tgz`, integrity } } };
    return [200, { versions, "dist-tags": { latest: "1.0.0" } }];
  });
  const ways = [
    ["/darts.tgz", "darts"],
    ["/darts.tgz", `${url}darts.tgz`],
    ["/darts", "darts"],
  ];
  for (const [name, each] of Object.entries(damages)) {
    for (const [path, source] of ways) {
      [damage, damaged] = [each, path];
      const said = await refused("table", "add", source, "--registry", url);
      expect(said, `${name} in ${path}`).toMatch(
        /^error\[(bad-archive|unreachable)\]: [^\n_]{20,120}\n$/,
      );
    }
  }
  expect(snapshot("table")).toEqual({});
});

test("a pack in a folder of a repository is restored from the lock", async () => {
  const { write, exec, run, path, snapshot, read } = await workplace();
  write("games/packs/darts", GAME);
  const git = (...words) =>
    exec("games", "git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...words]);
  for (const words of [
    ["init", "-b", "main"],
    ["add", "."],
    ["commit", "-m", "First"],
    ["tag", "v1.0.0"],
  ])
    await git(...words);
  const refs = ["", "main", "semver:^1"];
  for (const ref of refs)
    await run(
      `at ${refs.indexOf(ref)}`,
      "add",
      `git+${pathToFileURL(path("games"))}#${ref}::path:packs/darts`,
    );
  write("games/packs/darts", { "a.rules": "kind Arrow\n" });
  await git("commit", "-am", "Second");
  for (const place of refs.keys()) {
    write(`clone ${place}`, {
      "house.rules": read(`at ${place}/house.rules`),
      "packs/lock.json": read(`at ${place}/packs/lock.json`),
    });
    await run(`clone ${place}`, "add");
    expect(snapshot(`clone ${place}`)).toEqual(snapshot(`at ${place}`));
  }
});

test("a link that fails says how, and is not taken for a registry", async () => {
  const { refused, url } = await mocked((request) => [Number(request.url.slice(1))]);
  expect(await refused("table", "add", `${url}403`)).toMatch(/refused: 403 Forbidden\nDownload/);
  expect(await refused("table", "add", `${url}503`)).toContain("answers with error 503");
});
