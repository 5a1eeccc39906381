import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { Waiting } from "../ui/parts.tsx";

function Unreachable(): ReturnType<FunctionComponent> {
  return <Waiting>This part of the studio could not be loaded. Reload the page.</Waiting>;
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  let asked = false;
  return (props) => {
    if (!asked)
      void load()
        .catch(() => Unreachable)
        .then((component) => (loaded.value = component));
    asked = true;
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : <Waiting>Opening…</Waiting>;
  };
}
