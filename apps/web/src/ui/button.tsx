import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";

interface ButtonProps extends Omit<ButtonHTMLAttributes, "children"> {
  readonly icon?: LucideIcon;
  /** A button with an icon alone needs an `aria-label` in its place. */
  readonly label?: ComponentChildren;
  /** The rest of the label, for one who hears it apart from what stands around it. */
  readonly unseen?: string;
  readonly primary?: boolean;
  readonly quiet?: boolean;
  readonly small?: boolean;
  /** It reads as part of the text. */
  readonly link?: boolean;
}

export function Button(props: ButtonProps): VNode {
  const { icon: Icon, label, unseen, primary, quiet, small, link, ...attributes } = props;
  const looks = [primary && "primary", quiet && "quiet", small && "small", props.class];
  const look = [link ? "link" : "button", ...looks.filter(Boolean)].join(" ");
  return (
    <button type="button" {...attributes} class={look}>
      {Icon && <Icon />}
      {label}
      {unseen && <span class="unseen"> {unseen}</span>}
    </button>
  );
}
