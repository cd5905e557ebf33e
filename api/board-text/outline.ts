import { NO_HEADING, type Scope, scopeUnder } from "./scope.ts";
import type { Token } from "./tokens.ts";

/** Where a reader stands in a text: under which heading, and inside which of a program's brackets. */
export class Outline {
  #scope: Scope = NO_HEADING;
  /** The scope to go back to after a setting's value, or a program's closing bracket. */
  #outer: Scope = NO_HEADING;
  readonly #brackets: Token[] = [];

  get scope(): Scope {
    return this.#scope;
  }

  get openBracket(): Token | undefined {
    return this.#brackets.at(-1);
  }

  /** For a cell whose column or key says what it holds. */
  replace(scope: Scope): void {
    this.#scope = scope;
  }

  enter(scope: Scope): void {
    if (!this.openBracket && this.#scope.about !== "setting") this.#outer = this.#scope;
    this.#scope = scope;
  }

  enterHeading(tokens: Token[]): void {
    this.enter(scopeUnder(tokens, this.#scope));
  }

  /** A Markdown heading looks like a comment. A true comment only adds doubt. */
  enterComment(tokens: Token[], sign: string): void {
    const scope = scopeUnder(tokens, this.#scope);
    if (scope.about !== "unknown" || sign.startsWith("##")) this.enter(scope);
    else if (sign === "#") this.enter({ ...this.#scope, isUnderstood: false });
  }

  leaveSetting(): void {
    if (this.#scope.about === "setting") this.#scope = this.#outer;
  }

  endParagraph(): void {
    if (!this.openBracket && this.#scope.about === "aside")
      this.#scope = { about: "nothing", isUnderstood: false };
  }

  followBrackets(tokens: Token[]): void {
    const wasOpen = this.openBracket !== undefined;
    for (const token of tokens) {
      if (token.text === "[" || token.text === "{") this.#brackets.push(token);
      else if (token.text === "]" || token.text === "}") this.#brackets.pop();
    }
    if (wasOpen && !this.openBracket) this.#scope = { ...this.#outer, type: undefined };
  }
}
