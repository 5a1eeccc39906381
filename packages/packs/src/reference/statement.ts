const STATEMENT =
  /^(do|let|set|increase|decrease|give|take|pass|repeat|for each|if|choose|require|fight)\s/i;

/** A bare action needs no `do`. Its first word may be a keyword, as in `take cover`, but not its actor's. */
export function statementOf(typed: string): string {
  return STATEMENT.test(typed.trim()) ? typed.trim() : `do ${typed.trim()}`;
}
