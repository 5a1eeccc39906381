/** The address: `#/WORKSPACE/SCREEN?…`, `#/share/…`, or nothing for the start. */
import { signal } from "@preact/signals";

export type Parameters = Readonly<Record<string, string | number | undefined>>;

export interface Route {
  readonly workspace: string;
  readonly screen: string;
  readonly parameters: URLSearchParams;
}

function read(): Route {
  const [path = "", query] = location.hash.slice(2).split("?", 2);
  const [workspace = "", screen = ""] = path.split("/");
  return { workspace, screen, parameters: new URLSearchParams(query) };
}

export const route = signal(read());
addEventListener("hashchange", () => (route.value = read()));

export function parameter(name: string): string | undefined {
  return route.value.parameters.get(name) ?? undefined;
}

export function linkTo(
  screen: string,
  parameters: Parameters = {},
  workspace = route.peek().workspace,
): string {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  const query = String(new URLSearchParams(given as string[][]));
  return `#/${workspace}/${screen}${query && `?${query}`}`;
}

export function go(link: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", link);
  route.value = read();
}
