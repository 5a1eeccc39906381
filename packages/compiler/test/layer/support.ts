import { layer } from "../../src/2-layer/layer.ts";
import { textOf } from "../../src/source.ts";
import { open } from "../play/support.ts";
import { namedPack } from "../support/packs.ts";

/** A pack over others, with its `uses` lines written for it. */
export function over(name, text, ...under) {
  const uses = under.map((pack) => `uses "${pack.name}"\n`).join("");
  return namedPack(name, { [`${name}.rules`]: uses + text }, byName(under));
}

function byName(packs) {
  return Object.fromEntries(packs.map((pack) => [pack.name, pack]));
}

/** Plays house rules that must be free of errors. Each formula's value comes back as it is shown. */
export function play(text, ...under) {
  const uses = under.map((pack) => `uses "${pack.name}"\n`).join("");
  const opened = open(uses + text, { uses: byName(under) });
  const show = (...formulas) =>
    opened.value(`"${formulas.map((each) => `{${each}}`).join(" | ")}"`);
  return { ...opened, show };
}

export function codesOf(text, ...under) {
  return layer(over("top", text, ...under)).diagnostics.map(({ code }) => code);
}

/** The final lines of an entry or kind, as written, with those under a `when` or gate indented. */
export function linesOf(game, name) {
  const owner = [...game.entries, ...game.kinds].find((each) => each.name.text === name);
  return owner && outline(owner.members);
}

export function outline(members, indent = "") {
  return members.flatMap((member) => {
    const text = textOf(member.span);
    const inner = outline(member.members ?? [], `${indent}  `);
    return [indent + (member.is === "gate" ? text.split(":")[0] : text), ...inner];
  });
}
