/** Small pieces that every screen uses. */
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

interface EmptyProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly children?: ComponentChildren;
}

export function Empty({ icon: Icon, title, children }: EmptyProps): VNode {
  return (
    <div class="empty">
      <Icon />
      <h1>{title}</h1>
      {children}
    </div>
  );
}

/** A whole page, for an address that leads nowhere. */
export function DeadEnd({ why, ...heading }: EmptyProps & { readonly why: string }): VNode {
  return (
    <main>
      <Empty {...heading}>
        <p class="soft" role="alert">
          {why}
        </p>
        <a class="button primary" href="#/start">
          Go to the start
        </a>
      </Empty>
    </main>
  );
}

export function Waiting({ children = "Reading the rules…" }: { children?: string }): VNode {
  return (
    <p class="waiting" role="status">
      {children}
    </p>
  );
}

interface ParagraphsProps {
  readonly texts: readonly string[] | undefined;
  readonly class?: string;
}

export function Paragraphs({ texts = [], class: look }: ParagraphsProps): VNode[] {
  return texts.map((text) => (
    <p key={text} class={look}>
      {text}
    </p>
  ));
}

function emphasised(paragraph: string): ComponentChildren[] {
  return paragraph.split(/(\*\*[^*]+\*\*|\*[^*\s][^*]*\*|`[^`]+`)/).map((piece, place) => {
    if (place % 2 === 0) return piece;
    if (piece.startsWith("**")) return <strong key={piece}>{piece.slice(2, -2)}</strong>;
    const Tag = piece.startsWith("`") ? "code" : "em";
    return <Tag key={piece}>{piece.slice(1, -1)}</Tag>;
  });
}

/** A rulebook's prose. Stars give emphasis; nothing in it is ever read as markup. */
export function Prose({ text }: { readonly text: string | undefined }): VNode | null {
  if (!text) return null;
  return (
    <div class="prose">
      {text.split(/\n\s*\n/).map((paragraph) => (
        <p key={paragraph}>{emphasised(paragraph)}</p>
      ))}
    </div>
  );
}

/** A share of a whole, for the eye alone: the figure always stands beside it. */
export function Bar({ share, tone = "" }: { share: number; tone?: string }): VNode {
  return (
    <span class={`bar ${tone}`} aria-hidden="true">
      <span style={{ width: `${Math.min(1, Math.max(0, share || 0)) * 100}%` }} />
    </span>
  );
}

interface ScrollerProps {
  readonly label: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** What scrolls by itself, by keyboard too: a wide table, or with the class `leaf` a whole page. */
export function Scroller({ label, class: look = "scroller", children }: ScrollerProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <section class={look} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

interface TableProps extends ScrollerProps {
  readonly heads?: readonly string[];
}

/** Its children are its rows. */
export function Table({ label, class: look = "", heads, children }: TableProps): VNode {
  return (
    <Scroller label={label}>
      <table class={`book-table ${look}`}>
        {heads && (
          <thead>
            <tr>
              {heads.map((head) => (
                <th key={head} scope="col">
                  {head}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>{children}</tbody>
      </table>
    </Scroller>
  );
}

export type Fact = readonly [name: string, value: string];

export function Facts({ facts }: { readonly facts: readonly Fact[] }): VNode {
  return (
    <dl>
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
