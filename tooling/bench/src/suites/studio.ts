/** From a keystroke in the editor to the change on the page, with house rules over a whole book. */

import type { Page } from "playwright-core";
import { ours } from "../contenders.ts";
import { PARTIES } from "../fights/parties.ts";
import type { Case, Suite } from "../suite.ts";

const RULES = {
  sumyria: `change Weapon: Axe
  damage: 1d10

change sheet Character
  armour rating = as before + 1`,
  lotrim: `change sheet Character
  armour class = as before + 1`,
};

type Book = keyof typeof RULES;

/** With the game's usual pins, or else with one fight alone. */
async function openEditor(book: Book, sides?: readonly string[]): Promise<Page> {
  const { launchChromium, retype, serveSite } = await import("../browser.ts");
  const [browser, site] = await Promise.all([launchChromium(), serveSite()]);
  process.once("SIGTERM", () => browser.close().finally(() => process.exit()));
  const page = await browser.newPage({
    viewport: { width: 1360, height: 860 },
    serviceWorkers: "block",
  });
  page.setDefaultTimeout(120_000);
  await page.goto(site.url);
  await page.getByRole("button", { name: `Start house rules over ${book}` }).click();
  await page.getByRole("textbox").waitFor();
  if (sides) {
    const pins = JSON.stringify([{ is: "duel", a: sides[0], b: sides[1] }]);
    await page.evaluate(
      `localStorage.setItem("houserule:pins:" + location.hash.split("/")[1], ${JSON.stringify(pins)})`,
    );
    await page.reload();
  }
  await retype(page, `uses "@houserule/${book}"\n\n${RULES[book]}`);
  await page.getByText(/comes? out differently/).waitFor();
  await page
    .locator(".pin .method")
    .first()
    .getByText(sides ? "good play" : "Exact")
    .waitFor();
  return page;
}

interface Edit {
  readonly open?: () => Promise<Page>;
  /** What is typed over the last line's last word. */
  readonly word: (edit: number) => string;
  /** A script for the page. The edit is over once what this gives has changed, and is not false. */
  readonly sign: string;
}

function waitingFor(name: string, withinMs: number, edit: Edit, rounds = 25): Case {
  const { open = () => openEditor("sumyria"), word, sign } = edit;
  async function prepare() {
    const page = await open();
    let edits = 0;
    return async (times: number): Promise<undefined> => {
      for (let go = 0; go < times; go++) {
        await page.evaluate(`new Promise((resolve) => {
          const read = () => ${sign};
          let last = read();
          const changes = new MutationObserver(() => {
            if (last === (last = read()) || last === false) return;
            changes.disconnect();
            resolve();
          });
          changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
          getSelection().modify("extend", "backward", "word");
          document.execCommand("insertText", false, ${JSON.stringify(word(++edits))});
        })`);
      }
    };
  }
  return { name, unit: "edits", withinMs, rounds, contenders: [ours("studio", prepare)] };
}

const textOf = (selector: string): string =>
  `document.querySelector(${JSON.stringify(selector)})?.textContent`;
/** The figure in view is that of the present text, though it may be the same as before. */
const IS_FRESH = `!!document.querySelector('.pin [aria-busy="false"]')`;

const number = (edit: number): string => String(10 + ((edit * 7) % 40));
/** Little enough that the fights go on as they did. */
const nudge = (edit: number): string => String(1 + (edit % 3));

export default {
  title: "The studio, in Chromium",
  cases: [
    waitingFor("an error shows, or clears", 100, {
      word: (edit) => (edit % 2 ? "nonesuch" : number(edit)),
      sign: textOf(".verdict"),
    }),
    waitingFor("a sheet shows its new value", 100, {
      word: number,
      sign: textOf('[data-field="armour rating"]'),
    }),
    waitingFor("a duel shows its new odds", 500, { word: number, sign: textOf(".pin .figure") }),
    ...(["sumyria", "lotrim"] as const).flatMap((book) => {
      const edit = { open: () => openEditor(book, PARTIES[book]), word: nudge };
      const isSharp = `${IS_FRESH} && ${textOf(".pin .method")}.includes("good play")`;
      return [
        waitingFor(`${book}: four against four, a first figure`, 500, { ...edit, sign: IS_FRESH }),
        waitingFor(`${book}: four against four, sharpened`, 12_000, { ...edit, sign: isSharp }, 2),
      ];
    }),
  ],
} satisfies Suite;
