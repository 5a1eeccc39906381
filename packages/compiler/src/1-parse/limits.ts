/** Later phases walk the tree by recursion, and these keep them well within the stack. */

/** How deep brackets, types and indentation may nest. */
export const DEEPEST = 100;

export const MOST_OPERATORS = 1000;

/** Words and signs on one line. This one keeps a monstrous line within the heap. */
export const MOST_TOKENS = 500_000;

/** `else` lines in a row, counting those of the chains that this one stands in. */
export const MOST_BRANCHES = 300;
