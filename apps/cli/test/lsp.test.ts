import { join } from "node:path";
import { expect, it } from "vitest";
import { startEditor } from "../../../packages/language-server/test/support/editor.ts";

const cli = join(import.meta.dirname, "../src/cli.ts");

it.each([[[]], [["--stdio", `--clientProcessId=${process.pid}`]]])(
  "serves an editor, given %j",
  async (flags) => {
    const fromSource = ["--import=tsx", "--conditions=houserule-source"];
    const editor = await startEditor([...fromSource, cli, "lsp", ...flags]);
    await editor.open("house.rules", 'uses "@houserule/lotrim"\n\nf(x: Charactre) = 1\n');
    await expect
      .poll(() => editor.diagnostics("house.rules"), { timeout: 30_000 })
      .toMatchObject([{ code: "unknown-name", message: expect.stringContaining('"Character"') }]);
    expect(await editor.stop()).toBe(0);
  },
);
