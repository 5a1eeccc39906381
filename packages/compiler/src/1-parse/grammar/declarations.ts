/** The lines at the left margin. With the rules that it inherits, this is the whole language. */
import { expectLines, finishLeniently, standIn } from "../lines/blocks.ts";
import { endsInPath, seesLeftOut, seesPosition } from "../lines/grids.ts";
import * as sees from "../lines/shapes.ts";
import { refuseSetOption } from "../lines/unknown-lines.ts";
import * as P from "../parser/pieces.ts";
import type { Changeable, Declaration, SectionName, Subject } from "../syntax.ts";
import { MemberRules, WITH_DEPENDENTS } from "./members.ts";

export const SECTIONS = ["chapter", "section"] as const;
export const SUBJECTS = ["kind", "sheet", "option", "lookup", "unit", "function"] as const;

const KIND = ["kind <Name>\n\t<field>: <number>", "sheet <Name>\n\t<field>: <number> = <0>"];
const TABLE = "table <Kind>\n\t| name | <field> |\n\t| <Name> | <value> |";
const LOOKUP = "lookup <name>\n\t| <key> | <result> |\n\t| <1> | <value> |";
const COLUMN = [
  'column "<header>" is <field>',
  "column <1> is left out",
  'column "<header>" tells names apart',
];
const ENCOUNTER = "encounter of <Sheet>\n\tout when <condition>\n\teach round\n\t\t<>";
const CHANGE = [
  ...["change <Kind>: <Name>\n\t<>", "change sheet <Name>\n\t<>", "change kind <Name>\n\t<>"],
  ...[`change ${TABLE}`, "change option <name> = <value>"],
];
const SWEEP = ["change every <Kind>\n\t<>", "change every <Kind> where <condition>\n\t<>"];
const SECTION_CHANGE = ['change section "<title>"\n\t> <>', 'change chapter "<title>"\n\t> <>'];
const USES = ['uses "<pack>"', 'uses "<pack>" over "<other pack>"'];
const REMOVE = [
  "remove <Kind>: <Name>",
  `remove <Kind>: <Name> ${WITH_DEPENDENTS}`,
  'remove chapter "<title>"',
];
const STACKING = ["stacks", "does not stack"] as const;
const LABEL = STACKING.map((words) => `label <name> ${words}`);

const inChange = standIn({ isChange: true });

export class Grammar extends MemberRules {
  readonly declaration = this.choice<Declaration>("declaration", () => [
    this.directive,
    this.changeable,
  ]);

  /** Those that declare no name of their own. */
  readonly directive = this.choice<Declaration>("directive", () => [
    ...[this.uses, this.example, this.sweep, this.sectionChange, this.changeOf, this.extend],
    ...[this.remove, this.reword, this.rename, this.labelRule],
  ]);

  private readonly changeable = this.RULE(
    "changeable",
    (): Changeable =>
      this.either(
        () => this.given(sees.declaringWord).SUBRULE(this.definition),
        () => this.given(sees.formulaSign).mind(refuseSetOption).SUBRULE(this.worked),
        () => this.given(sees.colon).SUBRULE(this.entry),
        () => this.read(P.NoDeclaration),
      ),
  );

  readonly definition = this.choice<Changeable>("definition", () => [
    ...[this.kind, this.table, this.lookup, this.unit, this.gameOption, this.encounter],
  ]);

  // Definitions

  protected readonly entry = this.line("entry", [], () => ({
    kind: this.read(P.TypeName),
    name: this.word(":").read(P.Verbatim),
    ...this.read(P.EntryMembers),
  }));

  private readonly kind = this.line("kind", KIND, () => ({
    is: this.oneOf(["kind", "sheet"]),
    name: this.read(P.Name, "is a", "is an"),
    parent: this.OPTION(() => this.oneOf(["is a", "is an"]) && this.read(P.TypeName)),
    ...this.mind(finishLeniently).read(P.Members),
  }));

  private readonly table = this.line("table", TABLE, () => ({
    kind: this.word("table").read(P.TypeName, "from"),
    ...this.either(
      () => ({
        is: "spreadsheet" as const,
        path: this.word("from").hint('table Weapon from "weapons.csv"').read(P.Literal),
        ...this.mind(finishLeniently).read(P.Corrections),
      }),
      () => this.mind(finishLeniently).read(P.Rows),
    ),
  }));

  readonly column = this.line("column", COLUMN, () => {
    this.hint('column "Cost (gp)" is price').word("column");
    const header: string | number = this.OR1([
      { ALT: () => this.given(seesPosition).read(P.WholeNumber) },
      { ALT: () => this.read(P.Literal) },
    ]);
    const field = this.either(
      () => this.ending("tells names apart", "tells names apart"),
      () => this.given(seesLeftOut).ending("left out", "is left out"),
      () => this.word("is").read(P.Verbatim),
    );
    this.end();
    return { header, field };
  });

  private readonly lookup = this.line("lookup", LOOKUP, () => {
    this.word("lookup");
    return this.either(
      () => ({
        name: this.given(endsInPath).read(P.Name, "from"),
        path: this.word("from").read(P.Literal),
        ...this.mind(finishLeniently).read(P.TypedCorrections),
      }),
      () => ({ name: this.read(P.Name), ...this.mind(finishLeniently).read(P.TypedRows) }),
    );
  });

  private readonly unit = this.line("unit", "unit <name>", () => ({
    names: this.word("unit").list(() => this.read(P.Name)),
    size: this.OPTION(() => this.word("=").lastFormula()),
    ...this.end("unit minute, minutes = 12 rounds").read(P.Notes),
  }));

  private readonly gameOption = this.line("option", "option <name>: <number> = <0>", () => {
    const name = this.word("option").read(P.Name);
    this.mind((at) => {
      at.form = at.place.isChange ? "change option NAME = VALUE" : "option NAME: TYPE = VALUE";
      if (!at.place.isChange && !at.sees(":")) at.lack('":" and a type');
    });
    const type = this.OPTION(() => this.typeOf(name));
    return { name, type, value: this.word("=").read(P.SomeValue), ...this.read(P.Notes) };
  });

  private readonly encounter = this.line("encounter", ENCOUNTER, () => ({
    sheet: this.word("encounter").unless(sees.endOfChange, () => this.word("of").read(P.TypeName)),
    ...this.mind(finishLeniently).read(P.Members),
  }));

  // Directives

  private readonly uses = this.line("uses", USES, () => {
    const specifier = this.given(sees.noField).word("uses").hint('uses "./base"').read(P.Literal);
    const over: string[] = [];
    this.MANY(() =>
      over.push(this.word("over").hint('uses "./mine" over "./theirs"').read(P.Literal)),
    );
    return this.alone({ specifier, over });
  });

  private readonly example = this.line("example", "example <title>\n\texpect <condition>", () => ({
    title: this.given(sees.keyword).word("example").hint("example a sword blow").read(P.Title),
    ...this.read(P.ExampleBody),
  }));

  private readonly sweep = this.line("change every", SWEEP, () => ({
    kind: this.given(sees.sweep).word("change every").read(P.TypeName, "where"),
    condition: this.OPTION(() => this.word("where").lastFormula()),
    ...this.mind(inChange).end().read(P.EntryMembers),
  }));

  private readonly sectionChange = this.line("change section", SECTION_CHANGE, () => ({
    subject: this.given(sees.titleAt(2)).word("change").section(),
    ...this.mind(inChange).end().read(P.SectionBody),
  }));

  private readonly changeOf = this.line("change", CHANGE, () => {
    this.given(sees.keyword).word("change");
    return { changed: this.mind(inChange).SUBRULE(this.changeable) };
  });

  private readonly extend = this.line("extend", "extend sheet <Name>", () => {
    const span = this.ACTION(() => this.cursor.rest());
    const is = this.given(sees.noField).word("extend").oneOf(["kind", "sheet"]);
    const name = this.read(P.Name, "is a", "is an");
    const body = this.mind(finishLeniently).mind(expectLines).read(P.Members);
    return { extension: { is, span, name, ...body } };
  });

  private readonly remove = this.line("remove subject", REMOVE, () =>
    this.alone({
      is: "remove" as const,
      subject: this.given(sees.keyword).word("remove").subject(WITH_DEPENDENTS),
      withDependents: this.withDependents(),
    }),
  );

  private readonly reword = this.line("reword", 'rename word "<old>" to "<new>"', () =>
    this.alone({
      word: this.given(sees.titleAt(2)).word("rename word").read(P.Verbatim, "to"),
      to: this.word("to").read(P.Verbatim),
    }),
  );

  private readonly labelRule = this.line("label", LABEL, () =>
    this.alone({
      name: this.given(sees.noField)
        .word("label")
        .read(P.Name, ...STACKING),
      stacks: this.oneOf(STACKING) === "stacks",
    }),
  );

  private readonly rename = this.line("rename", "rename <Kind>: <Old name> to <New name>", () => {
    const subject = this.given(sees.keyword).word("rename").subject("to");
    return this.alone({ subject, to: this.word("to").read(P.Verbatim) });
  });

  private subject(...until: string[]): Subject {
    const before = (sign: string) =>
      this.ending(this.given(sees.nameBefore(sign, until)).read(P.TypeName), sign);
    return this.either(
      () => this.given(sees.titleAt(1)).section(...until),
      () => ({ is: "entry", kind: before(":"), name: this.read(P.Verbatim, ...until) }),
      () => ({ is: "member", owner: before("'s"), name: this.read(P.Verbatim, ...until) }),
      () => ({ is: this.oneOf(SUBJECTS), name: this.read(P.Verbatim, ...until) }),
      () => this.read(P.NoSubject),
    );
  }

  private section(...until: string[]): SectionName {
    return {
      is: this.oneOf(SECTIONS),
      name: this.read(P.Verbatim, "in", ...until),
      within: this.OPTION2(() => this.word("in").read(P.Verbatim, ...until)),
    };
  }

  constructor(settings: { validate: boolean }) {
    super(settings);
    this.performSelfAnalysis();
  }
}
