import fc from "fast-check";
import { expect, test } from "vitest";
import { States } from "../src/duels/exact/states.ts";
import { Budget } from "../src/exact/budget.ts";

const value = fc.oneof(fc.nat(3), fc.nat(300), fc.nat(2 ** 31 - 1));
const tables = fc.integer({ min: 1, max: 6 }).chain((width) => {
  const row = fc.array(value, { minLength: width, maxLength: width });
  return fc.array(row, { minLength: 1, maxLength: 400, size: "max" });
});

test("a state keeps its number and its values, however the packing widens", () => {
  const property = fc.property(tables, (rows) => {
    const width = rows[0].length;
    const states = new States(width, 1000, new Budget(1e9));
    const scratch = new Int32Array(width);
    const numberOf = (values) => {
      const row = Int32Array.from(values);
      states.admit(row);
      states.packing.pack(row, 0, scratch, 0);
      return states.numberOf(scratch);
    };
    const unpacked = (state) => {
      states.unpack(state, scratch);
      return [...scratch];
    };
    const numbers = rows.map(numberOf);
    expect(states.count).toBe(new Set(rows.map(String)).size);
    expect(rows.map(numberOf)).toEqual(numbers);
    expect(numbers.map(unpacked)).toEqual(rows);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
