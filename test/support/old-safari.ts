/*
 * A bundler rewrites new syntax, but cannot supply a new method. So this looks up everything that the
 * site's code takes from TypeScript's own declarations in MDN's tables of what each browser has.
 */
import { createRequire } from "node:module";
import { dirname, relative } from "node:path";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import ts from "typescript";
import { OLDEST_SAFARI } from "../../site/build/oldest-browser.ts";

const tables: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Whether MDN says that the oldest Safari on an iPad lacks it. */
export function isTooNew(feature: Identifier | undefined): boolean {
  const versions = [feature?.__compat?.support.safari_ios ?? []].flat();
  if (versions.length === 0) return false;
  return !versions.some(
    ({ version_added: added, prefix, alternative_name: alias, flags }) =>
      typeof added === "string" &&
      !(prefix || alias || flags) &&
      Number.parseFloat(added.replace("≤", "")) <= Number(OLDEST_SAFARI),
  );
}

/** `Array` for a member of `ReadonlyArray`, `ArrayConstructor` or `var Array`. */
function ownerOf({ parent }: ts.Declaration): string {
  const named = ts.isTypeLiteralNode(parent) ? parent.parent : parent;
  const name = ts.getNameOfDeclaration(named as ts.Declaration)?.getText() ?? "";
  return name
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^(Uint|Int|Float)\d+Array$/, "TypedArray")
    .replace(/^IteratorObject$/, "Iterator");
}

function entriesFor(owner: string, member: string): (Identifier | undefined)[] {
  const { api, javascript } = tables;
  const builtIns = javascript.builtins;
  if (!owner) return [api[member], api.Window?.[member], builtIns?.[member]];
  return [api[owner]?.[member], api[owner]?.[`${member}_static`], builtIns?.[owner]?.[member]];
}

/** Each use of a feature that is too new, in these files and all that they import. */
export function tooNewIn(files: string[], configFile: string): string[] {
  const { config } = ts.readConfigFile(configFile, ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(configFile));
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const uses = new Set<string>();

  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node)) return;
    const declarations = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations;
    for (const declaration of declarations || []) {
      if (!program.isSourceFileDefaultLibrary(declaration.getSourceFile())) continue;
      const [owner, member] = [ownerOf(declaration), node.getText()];
      if (!entriesFor(owner, member).some(isTooNew)) continue;
      const file = node.getSourceFile();
      const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      uses.add(`${relative(".", file.fileName)}:${line} ${owner ? `${owner}.` : ""}${member}`);
    }
    ts.forEachChild(node, visit);
  }

  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return [...uses];
}

/** The global objects' members that the oldest Safari lacks, by MDN's names. */
export function missingMembers(): string[][] {
  const owners = Object.entries({ ...tables.api, ...tables.javascript.builtins });
  return owners.flatMap(([owner, members]) =>
    Object.entries(members)
      .filter(([name, member]) => name !== "__compat" && isTooNew(member))
      .map(([name]) => [owner, name]),
  );
}
