/** Tables as books print them, which read alike whether they are typed or in a file. */
import { describe, expect, test } from "vitest";
import { compile, surveyTable } from "../../src/index.ts";
import { namedPack } from "../support/packs.ts";
import { play } from "./support.ts";

const units = "unit lb\nunit dollar\n  also called: $\nunit credit\n  also called: Cr\n";
const typed = (rows) => rows.map((row) => `  | ${row.join(" | ")} |\n`).join("");
const csv = (rows) =>
  rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`)).join("\n");
const packOf = (rules, rows = []) =>
  namedPack("game", { "game.rules": units + rules, "t.csv": csv(rows) });
const shown = (pack, ...formulas) => play("", pack).show(...formulas);
const codes = (pack) => compile(pack).diagnostics.map(({ code }) => code);

const places = {
  "a typed table": (type, rows) => `kind Thing\n  worth: ${type}\ntable Thing\n${typed(rows)}`,
  "a file": (type) => `kind Thing\n  worth: ${type}\ntable Thing from "t.csv"`,
  "a lookup": (type, [, ...rows]) =>
    `lookup chart\n${typed([["name", `worth: ${type}`], ...rows])}`,
  "a lookup's file": (type) => `lookup chart from "t.csv"\n  | name | worth: ${type} |`,
};

describe.each(Object.keys(places))("in %s", (place) => {
  const packFor = (type, cells) => {
    const rows = [
      ["name", "worth"],
      ["**Heading**", ""],
      ["**Axe**", cells[0]],
      ["", ""],
      ["name", "worth"],
      ["Bow", cells[1]],
    ];
    return packOf(places[place](type, rows), rows);
  };
  const read = (name) => (place.includes("lookup") ? `chart(${name})` : `${name}'s worth`);

  test.each([
    ["number", ["1,500", "2 000"], "1500 | 2000"],
    ["number", ["1.500", "1.000.000"], "1500 | 1000000"],
    ["fraction", ["1.000", "2.500"], "1 | 2.5"],
    ["fraction", ["2/4", "20/60"], "0.5 | 1/3"],
    ["number", ["$500", "-$1,200"], "500 | -1200"],
    ["number", ["5,- €", "1'200 €"], "5 | 1200"],
    ["number", ["1st", "3rd-level"], "1 | 3"],
    ["number", ["30 ft.", "120ft"], "30 | 120"],
    ["number", ['6"', '12"'], "6 | 12"],
    ["number", ["×2", "×3"], "2 | 3"],
    ["number", ["DC 15", "DC 20"], "15 | 20"],
    ["number", ["**12**", "+2†"], "12 | 2"],
    ["number", ["１２", "25%"], "12 | 25"],
    ["dollar", ["$500", "1,200 $"], "500 dollar | 1200 dollar"],
    ["credit", ["Cr500", "20 credits"], "500 credit | 20 credit"],
    ["dice", ["1d4 bludgeoning", "1 piercing"], "1d4 | 1"],
    ["dice", ["1d8 + 2 slashing plus 1d6 fire damage", "1d6 B/P"], "1d8+1d6+2 | 1d6"],
    ["dice", ["7 (2d6)", "`2к6`"], "2d6 | 2d6"],
    ["dice", ["*1d6*", "2d4 × 1,000"], "1d6 | 2d4*1000"],
    ["yes or no", ["**Yes**", "✗"], "yes | no"],
  ])("%s from %j", (type, cells, values) => {
    expect(shown(packFor(type, cells), read("Axe"), read("Bow"))).toBe(values);
  });

  test.each([
    ["number", ["1 lb.", "2 oz."]],
    ["number", ["1.000", "3.000"]],
    ["dollar", ["$1.000", "$2.500"]],
    ["lb", ["20/60", "30"]],
    ["lb", ["80/320 lb.", "20/60 lb."]],
    ["number", ["2/2", "30/15"]],
    ["number", ["5-", "6-"]],
    ["number", ["5--", "6--"]],
    ["number", ["5/", "6/"]],
    ["dice", ["1d6", "2d6 x2 crit"]],
    ["number", ["2 million", "3 million"]],
    ["dice", ["1d6", "1d8/1d10"]],
    ["dice", ["1d6", "1d6 per level"]],
    ["dice", ["1d6", "4d6 drop lowest"]],
    ["dice", ["1d6", "1d6 or 1d8"]],
    ["dice", ["1d6", "1d8 (1d10)"]],
    ["dice", ["1d6", "1d8/19-20"]],
  ])("%s refuses %j", (type, cells) => {
    expect(compile(packFor(type, cells)).runnable).toBe(false);
  });
});

describe.each([
  ["a typed lookup", (rows) => `lookup chart\n${typed(rows)}`],
  ["a lookup's file", () => 'lookup chart from "t.csv"'],
])("in %s that states no type", (_, rulesOf) => {
  const outcome = (keys, cells, formula) => {
    const rows = [["key", "worth"], ...keys.map((key, at) => [key, cells[at]])];
    const pack = packOf(rulesOf(rows), rows);
    return codes(pack).some((code) => /ambiguous/.test(code)) ? "ambiguous" : shown(pack, formula);
  };

  test.each([
    [["1.000", "2.500"], "ambiguous"],
    [["500", "1.250"], "ambiguous"],
    [["1.250", "2.375"], "2.375"],
    [["0.5", "2.500"], "2.5"],
    [["80/320", "20/60"], "20/60"],
    [["1/6", "2/6"], "1/3"],
  ])("the cells %j are %s", (cells, read) => {
    expect(outcome(["1", "2"], cells, "chart(2)")).toBe(read);
  });

  test.each([
    [["1.000-2.999", "3.000+"], "ambiguous"],
    [["0.5-2.999", "3.000+"], "8"],
    [["1,000-2,999", "3,000+"], "7"],
  ])("the keys %j give %s for 1,500", (keys, read) => {
    expect(outcome(keys, ["7", "8"], "chart(1500)")).toBe(read);
  });
});

test("a field of a unit keeps parts of it", () => {
  const rows = [
    ["name", "worth"],
    ["Dart", "1/4 lb."],
    ["Club", "1½ lbs"],
  ];
  const pack = packOf(places["a file"]("lb"), rows);
  expect(shown(pack, "Dart's worth * 4", "Club's worth * 2")).toBe("1 lb | 3 lb");
});

test("rows with only a name are headings if they look it, and else entries", () => {
  const rows = (first) => [
    ["name", "worth"],
    [first, ""],
    ["Axe", "1"],
  ];
  const all = (type, first, more = "") =>
    shown(packOf(`${places["a file"](type)}\n${more}`, rows(first)), "all Thing");
  expect(all("number = 0", "Fists")).toBe("Axe, Fists");
  expect(all("number = 0", "Sharp things")).toBe("Axe");
  expect(all("number", "Melee")).toBe("Axe");
  expect(all("number", "Melee", "change Thing: Melee\n  worth: 2")).toBe("Axe, Melee");
});

describe("column lines", () => {
  const table = (lines, rows) =>
    packOf(`kind Thing\n  worth: number = 0\ntable Thing from "t.csv"\n${lines}`, rows);
  const positions = "  column 2 is name\n  column 3 is worth";

  test.each([
    [
      "no header",
      [
        ["a", "Axe", "7"],
        ["b", "worth", "8"],
      ],
    ],
    [
      "a header in other words",
      [["Liste"], ["Art", "Nom", "Prix"], ["a", "Axe", "7"], ["b", "worth", "8"]],
    ],
  ])("name columns by position in a file with %s", (_, rows) => {
    expect(shown(table(positions, rows), "all Thing", "Axe's worth")).toBe("Axe, worth | 7");
  });

  test("leave out a column that a field would take", () => {
    const pack = table('  column "worth" is left out', [
      ["name", "worth"],
      ["Axe", "much"],
    ]);
    expect([codes(pack), shown(pack, "Axe's worth")]).toEqual([[], "0"]);
  });

  test("tell repeated names apart", () => {
    const rows = [
      ["name", "mode"],
      ["Gun", "single"],
      ["Gun", "burst"],
      ["Axe", "swing"],
    ];
    expect(shown(table('  column "mode" tells names apart', rows), "all Thing")).toBe(
      "Axe, Gun (burst), Gun (single)",
    );
  });
});

describe("a lookup", () => {
  const lookups = (rows) => [
    packOf(`lookup chart\n${typed(rows)}`),
    packOf('lookup chart from "t.csv"', rows),
  ];
  const rolled = (pack, dice) => {
    const game = `uses "game"\nexample x\n  dice ${dice}\n  say "{roll on chart}"`;
    return compile(namedPack("top", { "top.rules": game }, { game: pack })).diagnostics.filter(
      ({ severity }) => severity === "error",
    );
  };

  test.each([
    ["d66", ["11-26", "31-46", "51-66"], 35],
    ["1d6 x 10", ["10, 20", "30", "40+"], 30],
    ["W6", ["1 or 2", "3,4", "5-6"], 4],
    ["Roll (d100)", ["01–09", "**10–95**", "96–00"], 10],
    ["d100", ["00-09", "10-49", "50-99"], 10],
    ["d10", ["1-4", "5-9", "0"], 5],
  ])("under %s has rows only for %j", (dice, keys, key) => {
    for (const pack of lookups([[dice, "find"], ...keys.map((each, at) => [each, `f${at}`])])) {
      expect([shown(pack, `chart(${key})`), rolled(pack, 1)]).toEqual(["f1", []]);
    }
  });

  test("still needs a row for each total that can come", () => {
    const [pack] = lookups([
      ["d66", "find"],
      ["11-25", "a"],
      ["31-66", "b"],
    ]);
    expect(compile(pack).diagnostics.map(({ message }) => message)).toEqual([
      'The lookup "chart" has no row for 26.',
    ]);
  });

  test("has ordinal keys, and blocks side by side", () => {
    const rows = [
      ["Level", "xp", "Level", "xp"],
      ["1st", "0", "3rd–4th", "1,000"],
      ["2nd", "300", "", ""],
    ];
    for (const pack of lookups(rows)) expect(shown(pack, "chart(4) + chart(2)")).toBe("1300");
  });

  test("leaves as text what may be more than a number", () => {
    const rows = [
      ["d2", "foes", "tier", "damage"],
      ["1", "1d4 wolves", "T4", "1d4 cold"],
      ["2", "2d6 rats", "T6", "1d6 fire"],
    ];
    for (const pack of lookups(rows)) {
      expect(shown(pack, "chart(1)'s foes", "chart(1)'s tier", "chart(1)'s damage")).toBe(
        "1d4 wolves | T4 | 1d4",
      );
    }
  });

  test("of one column gives each row an even chance, and takes changes", () => {
    for (const pack of lookups([["name"], ["Ann"], ["Bob"], ["Bob"]])) {
      expect([shown(pack, "chart(1)", "chart(3)"), rolled(pack, 1)]).toEqual(["Ann | Bob", []]);
      expect(
        play("change lookup chart\n  remove | Ann |\n  new | Cy |", pack).show("chart(3)"),
      ).toBe("Cy");
    }
  });

  test("from a file takes titles, two ends of a range, column lines and corrections", () => {
    const rows = [
      ["Weather"],
      ["d6 from", "d6 to", "sky", "page"],
      ["1", "3", "sun", "7"],
      ["4", "6", "rian", "8"],
    ];
    const lines =
      'lookup chart from "t.csv"\n  column "page" is left out\n  | d6 | sky |\n  | 4-6 | rain |';
    expect(shown(packOf(lines, rows), "chart(2)", "chart(6)")).toBe("sun | rain");
  });

  test('may have "from" in its name', () => {
    expect(
      shown(
        packOf(
          `lookup harm from falls\n${typed([
            ["feet", "harm"],
            ["1", "2"],
          ])}`,
        ),
        "harm from falls(1)",
      ),
    ).toBe("2");
  });
});

test("full-width signs and digits are read, and kept in names and texts", () => {
  const rules =
    "kind 武器\n  威力：dice\n  説明：text\n武器：剣（大）\n  威力：２ｄ６＋３\n  説明：強い！\nx ＝ （３ ＋ 1T8 + 2к6）";
  expect(shown(packOf(rules), "all 武器", "[剣（大）]'s 威力", "[剣（大）]'s 説明", "x")).toBe(
    "剣（大） | 2d6+3 | 強い！ | 1d8+2d6+3",
  );
});

test("a survey finds the header, and types columns as the reader would", () => {
  const rows = [
    ["Arms"],
    ["**Name**", "Cost", "Damage", "Weight", "Range", "Notes"],
    ["*Melee*"],
    ["Axe", "$5", "1d6 slashing", "1/4 lb.", "—", "2 hands"],
    ["Bow", "$1,200", "1d8 piercing", "2 lb.", "80 ft.", "slow"],
    ["Net", "$1", "special", "3 lb.", "5 ft.", "sticky"],
  ];
  const survey = surveyTable(compile(packOf("")), { path: "t.csv", rows, separator: "," });
  expect(survey).toMatchObject({
    hasHeader: true,
    keys: "names",
    groups: ["Melee", "Melee", "Melee"],
  });
  expect(
    survey.columns.map(({ header, type, misfits }) => `${header}: ${type} ${misfits}`.trim()),
  ).toEqual([
    "Name: text",
    "Cost: dollar",
    "Damage: dice special",
    "Weight: lb",
    "Range: optional number",
    "Notes: text",
  ]);
});

test("a file's keys are under its dice, wherever those stand", () => {
  const rows = [
    ["sky", "d2"],
    ["sun", "1"],
    ["rain", "2"],
  ];
  expect(shown(packOf('lookup chart from "t.csv"', rows), "chart(2)")).toBe("rain");
});

test.each([
  ["1.125", "0.5", "1.125"],
  ["1.200", "0,5", "1200"],
  ["1.125", "0,5", "number-ambiguous"],
])("a workbook's %s beside %s is %s", (cell, other, read) => {
  const rows = [
    ["name", "worth"],
    ["Axe", cell],
    ["Bow", other],
  ];
  const pack = {
    ...packOf(places["a file"]("fraction")),
    spreadsheets: new Map([["t.csv", { path: "t.xlsx", rows }]]),
  };
  expect(codes(pack)[0] ?? shown(pack, "Axe's worth")).toBe(read);
});

test.each([" ", "_"])("the two ends of a range may be headed with %j", (gap) => {
  const rows = [
    [`d6${gap}min`, `d6${gap}max`, "sky"],
    ["1", "3", "rain"],
    ["4", "6", "sun"],
  ];
  expect(shown(packOf('lookup weather from "t.csv"', rows), "weather(5)")).toBe("sun");
});
