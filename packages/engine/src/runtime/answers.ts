/** Numbers and held entries can be new each time, so there must be an end to keeping them. */
const MOST_ANSWERS = 256;

/** A remembered value that has a parameter, by argument. Most are only ever asked about one. */
export class Answers<Answer> {
  private firstArgument: unknown = undefined;
  private first: Answer | undefined = undefined;
  private others: Map<unknown, Answer> | undefined = undefined;

  for(argument: unknown): Answer | undefined {
    return argument === this.firstArgument ? this.first : this.others?.get(argument);
  }

  keep(argument: unknown, answer: Answer): Answer {
    if (this.first === undefined) {
      this.firstArgument = argument;
      this.first = answer;
      return answer;
    }
    if (this.others === undefined || this.others.size >= MOST_ANSWERS) this.others = new Map();
    this.others.set(argument, answer);
    return answer;
  }
}
