/** How deep brackets, types and indentation may nest. */
export const DEEPEST = 100;

/** Operators in a formula, or `else if`s in a row. Later phases walk such chains by recursion. */
export const LONGEST_CHAIN = 1000;
