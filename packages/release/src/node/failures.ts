import { Mistake } from "@houserule/packs";
import { shellWord } from "@houserule/text";
import { withoutSecrets } from "../host.ts";

const signIn = (registry: string) => `Sign in with "npm login --registry ${shellWord(registry)}".`;

export function signedOut(registry: string, name?: unknown): Mistake {
  if (name === undefined)
    return new Mistake("not-allowed", `You are not signed in to ${registry}.`, signIn(registry));
  const help = `${signIn(registry)} If you have, the name or its scope is someone else's.`;
  return new Mistake("not-allowed", `${registry} does not let you publish ${name}.`, help);
}

export function damaged(where: string): Mistake {
  return new Mistake("bad-archive", `What came from ${where} is not what was published there.`);
}

const CUT = "the connection was cut off";
const NO_HOST = "there is no such host, or no network";
const SLOW = "it took too long to answer";

const CAUSES = new Map([
  ["ECONNREFUSED", "nothing answers there"],
  ["ECONNRESET", CUT],
  ["EPIPE", CUT],
  ["EBADSIZE", CUT],
  ["ENOTFOUND", NO_HOST],
  ["EAI_AGAIN", NO_HOST],
  ["ETIMEDOUT", SLOW],
  ["EIDLETIMEOUT", SLOW],
  ["body-timeout", SLOW],
  ["invalid-json", "its answer is not that of a registry"],
  ["Z_DATA_ERROR", "what it sent is damaged"],
  ["Z_BUF_ERROR", CUT],
  ["ENOGIT", "git is not installed"],
  ["E409", "that version is published already"],
  ["E402", "a private pack is not free there, so publish it with --access public"],
]);

/** What went wrong at a registry or URL, in one line of plain words. `help` is for where it refuses. */
export function explained(
  thrown: unknown,
  where: string,
  help = `${signIn(where)} If you have, the name may be someone else's.`,
): Mistake {
  if (thrown instanceof Mistake) return thrown;
  const { code = "", type, message = "", stderr = "", path, statusCode } = Object(thrown);
  if (["E401", "E403", "ENEEDAUTH"].includes(code)) {
    const said = withoutSecrets(message)
      .replace(/ - [A-Z]+ \S+/, "")
      .replace(/^.* - /, "");
    return new Mistake("not-allowed", `${where} refused: ${said}`, help);
  }
  if (code === "EOTP")
    return new Mistake("not-allowed", `${where} wants a one-time password.`, "Give it with --otp.");
  if (code === "E404") return new Mistake("not-found", `${where} does not have it.`);
  const said =
    CAUSES.get(type) ??
    CAUSES.get(code) ??
    (statusCode && `it answers with error ${statusCode}`) ??
    String(stderr).match(/^(?:fatal|error): (.*?)\.?$/m)?.[1] ??
    String(path ? message : code || message);
  return new Mistake("unreachable", `Cannot use ${where}: ${withoutSecrets(said)}.`);
}
