/** From a keystroke in the editor to the change on the page, with house rules over all of Sumyria. */
import type { Page } from "playwright-core";
import type { Case, Job, Suite } from "../suite.ts";

const RULES = `uses "@houserule/sumyria"

change Weapon: Axe
  damage: 1d10

change sheet Character
  armour rating = as before + 1`;

async function openEditor(): Promise<Page> {
  const { launchChromium, serveSite } = await import("../browser.ts");
  const [browser, site] = await Promise.all([launchChromium(), serveSite()]);
  process.once("SIGTERM", () => browser.close().finally(() => process.exit()));
  const page = await browser.newPage({
    viewport: { width: 1360, height: 860 },
    serviceWorkers: "block",
  });
  await page.goto(site.url);
  await page.getByRole("button", { name: "Start house rules over Sumyria" }).click();
  await page.getByRole("textbox").fill(RULES);
  await page
    .getByText("come out differently")
    .or(page.getByText("comes out differently"))
    .waitFor();
  await page.locator(".pin .method").first().getByText("Exact").waitFor();
  return page;
}

/** Types over the last line's last word, and waits for the text of `selector` to change. */
function editing(selector: string, words: (edit: number) => string): () => Promise<Job> {
  return async () => {
    const page = await openEditor();
    let edits = 0;
    return async (times) => {
      for (let go = 0; go < times; go++) {
        await page.evaluate(`new Promise((resolve) => {
          const read = () => document.querySelector(${JSON.stringify(selector)})?.textContent;
          const before = read();
          const changes = new MutationObserver(() => read() !== before && (changes.disconnect(), resolve()));
          changes.observe(document.body, { subtree: true, childList: true, characterData: true });
          getSelection().modify("extend", "backward", "word");
          document.execCommand("insertText", false, ${JSON.stringify(words(++edits))});
        })`);
      }
      return undefined;
    };
  };
}

function waitingFor(name: string, withinMs: number, prepare: () => Promise<Job>): Case {
  return {
    name,
    unit: "edits",
    withinMs,
    rounds: 25,
    contenders: [{ name: "studio", role: "ours", prepare }],
  };
}

const number = (edit: number): string => String(10 + ((edit * 7) % 40));

export default {
  title: "The studio, in Chromium",
  cases: [
    waitingFor(
      "an error shows, or clears",
      100,
      editing(".verdict", (edit) => (edit % 2 ? "nonesuch" : number(edit))),
    ),
    waitingFor("a sheet shows its new value", 100, editing('[data-field="armour rating"]', number)),
    waitingFor("a duel shows its new odds", 500, editing(".pin .figure", number)),
  ],
} satisfies Suite;
