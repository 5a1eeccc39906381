export { TooLarge } from "./exact/budget.ts";
export { type ExampleRun, runExample } from "./examples/run-example.ts";
export * from "./examples/run-examples.ts";
