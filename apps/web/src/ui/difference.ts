const WORDS_AROUND = 3;

export const CHANGE_TONES = { added: "good", removed: "bad", renamed: "measured", changed: "" };

/** The words that differ, with a few of those that stand on either side in both. */
export function rewordingOf(
  before: string,
  after: string,
): Record<"lead" | "gone" | "come" | "trail", string> {
  const [old = [], now = []] = [before, after].map((text) => text.match(/\s*\S+/g) ?? []);
  const shorter = Math.min(old.length, now.length);
  let head = 0;
  while (head < shorter && old[head] === now[head]) head++;
  let tail = 0;
  while (tail < shorter - head && old.at(-tail - 1) === now.at(-tail - 1)) tail++;
  const lead = now.slice(Math.max(0, head - WORDS_AROUND), head).join("");
  const trail = now
    .slice(now.length - tail)
    .slice(0, WORDS_AROUND)
    .join("");
  return {
    lead: head > WORDS_AROUND ? `…${lead}` : lead,
    gone: old.slice(head, old.length - tail).join(""),
    come: now.slice(head, now.length - tail).join(""),
    trail: tail > WORDS_AROUND ? `${trail} …` : trail,
  };
}
