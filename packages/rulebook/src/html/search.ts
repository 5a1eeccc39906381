/** Search on the site. Its data is a script, since a page opened from a disk may fetch nothing. */
import type { Places } from "../places.ts";
import type { AddressOf } from "./navigation.ts";

export function searchData(places: Places, addressOf: AddressOf): string {
  const passages = [...places.values()].map(({ anchor, chapter, text }) => ({
    name: anchor.name,
    aliases: anchor.aliases,
    isExample: anchor.what === "example",
    where: `${anchor.what} · ${chapter.title}`,
    address: addressOf(anchor.id),
    text: text.trim(),
  }));
  return `const passages = ${JSON.stringify(passages).replaceAll("<", "\\u003c")};\n`;
}

export const SITE_SCRIPT = String.raw`"use strict";
const MOST_RESULTS = 30;
const field = document.querySelector("search input");
const results = document.querySelector(".results");

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();

function scoreOf(passage, query, words) {
  passage.names ??= [passage.name, ...passage.aliases].map(fold);
  passage.folded ??= fold(passage.text);
  const { names, folded, isExample } = passage;
  const isNamed = (word) => names.some((name) => name.includes(word));
  if (!words.every((word) => isNamed(word) || folded.includes(word))) return 0;
  if (isExample) return 1;
  if (names.includes(query)) return 6;
  if (names.some((name) => name.startsWith(query))) return 5;
  if (words.every(isNamed)) return 4;
  return folded.includes(query) ? 3 : 2;
}

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function resultOf({ name, where, address, text, folded }, word) {
  const start = text.lastIndexOf(" ", folded.indexOf(word) - 30) + 1;
  const excerpt = element("span", "excerpt", (start > 0 ? "… " : "") + text.slice(start, start + 200));
  const link = element("a", "", element("strong", "", name), " ", element("span", "note", where), excerpt);
  link.href = address;
  return element("li", "", link);
}

function search() {
  const query = fold(field.value).trim();
  const words = query.split(/\s+/);
  const found = passages
    .map((passage) => ({ passage, score: query && scoreOf(passage, query, words) }))
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_RESULTS)
    .map(({ passage }) => resultOf(passage, words[0]));
  results.replaceChildren(...(found.length > 0 ? found : [element("li", "note", "Nothing in the rules says that.")]));
  results.hidden = query === "";
}

function steer(event) {
  const stops = [field, ...results.querySelectorAll("a")];
  const place = stops.indexOf(document.activeElement);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") results.hidden = true;
  else if (event.key === "/" && place < 0) field.focus();
  else if (event.key === "Enter" && place === 0) stops[1]?.click();
  else if (step && place >= 0) stops[place + step]?.focus();
  else return;
  event.preventDefault();
}

function unfoldTarget() {
  document.querySelector("details:target")?.setAttribute("open", "");
}

field.parentElement.hidden = false;
field.addEventListener("input", search);
field.addEventListener("focus", search);
addEventListener("keydown", steer);
addEventListener("click", ({ target }) => {
  if (target !== field) results.hidden = true;
});
addEventListener("hashchange", unfoldTarget);
addEventListener("load", unfoldTarget);
`;
