/** Which optionals a test shows to be there. Each is known by its path, such as `me.shield`. */
import { textOf } from "../../source.ts";
import type { Expression, Local } from "../code.ts";
import type { Scope } from "../scope.ts";
import { mayBeNone } from "../types.ts";
import { present } from "./build.ts";

function localPath({ name, span }: Local): string {
  return `${name}@${span.start};`;
}

function pathOf(value: Expression): string {
  switch (value.is) {
    case "local":
      return localPath(value.local);
    case "me":
    case "this":
      return `${value.is};`;
    case "entry":
      return `#${value.entry.id};`;
    case "option":
      return `option ${value.option.name};`;
    case "field":
      return `${pathOf(value.owner)}${value.field.name}(${value.arguments.map(pathOf).join("")});`;
    case "builtin":
      return (
        value.arguments.map(pathOf).join("") + (value.name === "present" ? "" : `${value.name};`)
      );
    default:
      return `${textOf(value.span).toLowerCase().replace(/\s+/g, "")};`;
  }
}

export function intersection(a: readonly string[], b: readonly string[]): readonly string[] {
  return a === b ? a : a.filter((path) => b.includes(path));
}

function shownBy(test: Expression, outcome: boolean): readonly string[] {
  switch (test.is) {
    case "not":
      return shownBy(test.operand, !outcome);
    case "and":
    case "or": {
      const [left, right] = [shownBy(test.left, outcome), shownBy(test.right, outcome)];
      return outcome === (test.is === "and") ? [...left, ...right] : intersection(left, right);
    }
    case "compare": {
      const equal = outcome === (test.operator === "is");
      const shows = (value: Expression, other: Expression): string[] =>
        value.type.is === "optional" && (equal ? !mayBeNone(other.type) : other.is === "none")
          ? [pathOf(value)]
          : [];
      return [...shows(test.left, test.right), ...shows(test.right, test.left)];
    }
    default:
      return [];
  }
}

function knowing(scope: Scope, paths: readonly string[]): Scope {
  const news = paths.filter((path) => !scope.present.includes(path));
  return news.length === 0 ? scope : { ...scope, present: [...scope.present, ...news] };
}

export function assuming(scope: Scope, test: Expression, outcome = true): Scope {
  return knowing(scope, shownBy(test, outcome));
}

/** What the `where`s that made a list have shown of each of its items. */
export function assumingItemOf(scope: Scope, list: Expression, item: Local): Scope {
  if (list.is === "sorted") return assumingItemOf(scope, list.list, item);
  if (list.is !== "where") return scope;
  const [tested, own] = [localPath(list.each.item), localPath(item)];
  const paths = shownBy(list.each.body, true).map((path) => path.replaceAll(tested, () => own));
  return assumingItemOf(knowing(scope, paths), list.list, item);
}

/** What is still known once `place` has been set to `value`. */
export function afterSetting(scope: Scope, place: Expression, value: Expression): Scope {
  if (scope.present.length === 0 && place.type.is !== "optional") return scope;
  const changed = pathOf(place);
  const kept = scope.present.filter((path) => !path.includes(changed));
  const isThere = place.type.is === "optional" && !mayBeNone(value.type);
  return { ...scope, present: isThere ? [...kept, changed] : kept };
}

export function narrowed(value: Expression, scope: Scope): Expression {
  const isShown = value.type.is === "optional" && scope.present.includes(pathOf(value));
  return isShown ? present(value) : value;
}
