/** 32 bits that are the same on every machine. */
export function hashOf(text: string, start = 0x811c9dc5): number {
  let word = start;
  for (let at = 0; at < text.length; at++) {
    word = Math.imul(word ^ text.charCodeAt(at), 0x85ebca6b);
    word ^= word >>> 15;
  }
  return Math.imul(word, 0xc2b2ae35) >>> 0;
}
