import { Moon, Sun } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../ui/button.tsx";
import { remembered } from "../workspace/remembered.ts";

const chosen = remembered<"light" | "dark">("theme");
chosen.subscribe((theme) => {
  if (theme) document.documentElement.dataset.theme = theme;
  else delete document.documentElement.dataset.theme;
});

/** Switching back to what the system prefers follows the system again. */
export function ThemeButton(): VNode {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = (chosen.value ?? system) === "dark" ? "light" : "dark";
  return (
    <Button
      quiet
      icon={other === "dark" ? Moon : Sun}
      data-repeats
      aria-label={`Use the ${other} theme`}
      title={`Use the ${other} theme`}
      onClick={() => (chosen.value = other === system ? undefined : other)}
    />
  );
}
