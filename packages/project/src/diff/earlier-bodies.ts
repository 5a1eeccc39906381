/** `do as before`, for those who read an action rather than run it. */
import type { Syntax } from "@houserule/compiler";

/** `isApart` marks a `do as before` that has been found to need its own lines. */
type Statement = Syntax.Statement & { readonly isApart?: boolean };

/**
 * With the earlier statements in the place of each `do as before`, where they would mean the same
 * there. A `stop` or `result` among them ends only them.
 */
export function withEarlierInPlace(body: readonly Statement[], isLast = true): Statement[] {
  return body.flatMap((statement, at): Statement | Statement[] => {
    const ends = isLast && at === body.length - 1;
    if (statement.is === "if") {
      const [body = [], otherwise = []] = blocksOf(statement).map((each) =>
        withEarlierInPlace(each, ends),
      );
      return { ...statement, body, otherwise };
    }
    if (isLoop(statement)) return { ...statement, body: withEarlierInPlace(statement.body, false) };
    if (statement.is !== "do" || statement.call.is !== "body before") return statement;
    const { earlier = [] } = statement.call;
    const isApart = statement.isApart || statement.into || (!ends && earlier.some(leaves));
    return isApart ? { ...statement, isApart: true } : withEarlierInPlace(earlier, ends);
  });
}

function isLoop(
  statement: Statement,
): statement is Statement & { is: "for each" | "repeat" | "repeat while" } {
  return (
    statement.is === "for each" || statement.is === "repeat" || statement.is === "repeat while"
  );
}

function blocksOf(statement: Statement): (readonly Statement[])[] {
  if (statement.is === "if") return [statement.body, statement.otherwise];
  if (statement.is === "do" && statement.call.is === "body before" && !statement.into)
    return [statement.call.earlier ?? []];
  return isLoop(statement) ? [statement.body] : [];
}

function leaves(statement: Statement): boolean {
  return (
    statement.is === "stop" || statement.is === "result" || blocksOf(statement).flat().some(leaves)
  );
}
