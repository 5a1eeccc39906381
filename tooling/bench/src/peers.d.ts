// The parts in use of peers that ship no types.

declare module "roll" {
  export default class Roll {
    parse(notation: string): object;
    roll(parsed: object): { result: number };
  }
}

declare module "roll-parser" {
  const rollParser: {
    parse(notation: string): object;
    rollClassic(parsed: object): { value: number };
  };
  export default rollParser;
}
