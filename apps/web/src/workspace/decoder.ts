import { decodeText } from "@houserule/packs/portable";

addEventListener("message", ({ data }: MessageEvent<Uint8Array>) => {
  decodeText(data).then((text) => postMessage(text), reportError);
});
