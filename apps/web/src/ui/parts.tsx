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

export function Waiting({ children = "Reading the rules…" }: { children?: string }): VNode {
  return (
    <p class="waiting" role="status">
      {children}
    </p>
  );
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
export function Bar({
  share,
  tone = "",
}: {
  readonly share: number;
  readonly tone?: string;
}): VNode {
  return (
    <span class={`bar ${tone}`} aria-hidden="true">
      <span style={{ width: `${Math.min(1, Math.max(0, share || 0)) * 100}%` }} />
    </span>
  );
}

/** Lets a wide table scroll sideways, by keyboard too. */
export function Scroller({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
