import { expect, test } from "vitest";
import { open } from "./support.ts";

test("allowed looks past the result of an action that only tests things", () => {
  const { value, run } = open(`
sheet Hero
  gold: number = 3
  action fare(miles: number): number
    require miles > 0 else "Go somewhere."
    result twice miles
  action ride(miles: number)
    let price = do fare(miles)
    require price <= gold else "Too dear."
    decrease gold by price
Hero: Ann
`);
  const rides = () => [0, 1, 2].map((miles) => value(`allowed(Ann's ride(${miles}))`));
  expect(rides()).toEqual([false, true, false]);
  run("set Ann's gold to 4");
  expect(rides()).toEqual([false, true, true]);
});
