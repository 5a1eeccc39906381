/** The package has no types of its own. */
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, destination: string): Promise<void>;
  export function extractPack(
    source: string,
    destination: string,
    options?: { transformEntry?: (document: { _id: string }) => false | undefined },
  ): Promise<void>;
}
