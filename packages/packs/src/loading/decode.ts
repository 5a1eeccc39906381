/** As editors, Word and Excel save text. Without "ascii", plain text goes through the slow statistics. */
const includeEncodings = ["ascii", "utf-8", "utf-8-sig", "utf-16", "windows-1252"];

export async function decodeText(content: Uint8Array | string): Promise<string> {
  if (typeof content === "string") return content;
  const [{ chardet }, { legacyHookDecode }] = await Promise.all([
    import("jschardet"),
    import("@exodus/bytes/encoding-lite.js"),
  ]);
  const { encoding } = chardet.detect(content, { includeEncodings, maxBytes: content.length + 1 });
  return legacyHookDecode(content, encoding?.replace(/-sig$/i, ""));
}
