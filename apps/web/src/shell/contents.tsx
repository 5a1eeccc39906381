import { type ComponentChildren, Fragment, type VNode } from "preact";
import { optionsOf } from "../ui/fields.tsx";
import { go } from "./route.ts";

export interface ContentsItem {
  readonly label: string;
  readonly link: string;
  readonly current: boolean;
  readonly note?: ComponentChildren;
}

interface ContentsGroup {
  readonly title: string;
  readonly items: readonly ContentsItem[];
}

interface ContentsProps {
  readonly label: string;
  readonly groups: readonly ContentsGroup[];
  readonly onPick?: () => void;
  readonly children?: ComponentChildren;
}

/** The list beside a screen. On a phone it folds into a menu. */
export function Contents({ label, groups: all, onPick, children }: ContentsProps): VNode {
  const groups = all.filter(({ items }) => items.length > 0);
  const chosen = groups.flatMap(({ items }) => items).find(({ current }) => current);
  return (
    <nav class="contents" aria-label={label}>
      {children && <div class="contents-tools">{children}</div>}
      <select
        class="contents-picker"
        aria-label={label}
        value={chosen?.link ?? ""}
        onChange={(event) => {
          go(event.currentTarget.value);
          onPick?.();
        }}
      >
        {!chosen && <option value="">{label}</option>}
        {groups.map(({ title, items }) => (
          <optgroup key={title} label={title}>
            {optionsOf(items.map((item) => [item.link, item.label]))}
          </optgroup>
        ))}
      </select>
      {groups.map(({ title, items }) => (
        <Fragment key={title}>
          <p class="rubric">{title}</p>
          <ul aria-label={title}>
            {items.map((item) => (
              <li key={item.link}>
                <a
                  href={item.link}
                  onClick={onPick}
                  aria-current={item.current ? "page" : undefined}
                >
                  {item.label} {item.note !== undefined && <span class="count">{item.note}</span>}
                </a>
              </li>
            ))}
          </ul>
        </Fragment>
      ))}
    </nav>
  );
}
