import { isSetAside, NO_HEADING, type Scope, scopeUnder } from "./scope.ts";
import type { Lead } from "./sentences.ts";
import { has, isNumber, type Token } from "./tokens.ts";

/** Where a reader stands in a text: under which heading, and inside which of a program's brackets. */
export class Outline {
  #scope: Scope = NO_HEADING;
  /** The scope to go back to after a setting's value, or a program's closing bracket. */
  #outer: Scope = NO_HEADING;
  readonly #brackets: Token[] = [];
  /** The last heading to have had a list's item under it. */
  #scopeOfItems: Scope | undefined;
  #previous: Lead["previous"];

  get lead(): Lead {
    const isUnderKind = this.#scope.type !== undefined && this.#scope !== this.#scopeOfItems;
    return { previous: this.#previous, isUnderKind };
  }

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

  noteItem(): void {
    this.#scopeOfItems = this.#scope;
  }

  leaveSetting(): void {
    if (this.#scope.about === "setting") this.#scope = this.#outer;
  }

  endParagraph(): void {
    if (!this.openBracket && isSetAside(this.#scope))
      this.#scope = { about: "nothing", isUnderstood: false };
  }

  /** After each statement. */
  follow(tokens: Token[], gaveJump: boolean): void {
    const names = has(tokens, "ladder", "snake", "both");
    if (gaveJump) this.#previous = "jump";
    else if (names) this.#previous = "announcement";
    // A remark such as "It is a long way down" does not change the subject.
    else if (tokens.some(isNumber)) this.#previous = undefined;

    const wasOpen = this.openBracket !== undefined;
    for (const token of tokens) {
      if (token.text === "[" || token.text === "{") this.#brackets.push(token);
      else if (token.text === "]" || token.text === "}") this.#brackets.pop();
    }
    if (wasOpen && !this.openBracket)
      this.#scope = { ...this.#outer, type: undefined, names: undefined };
  }
}
