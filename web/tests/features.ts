// The features that a style sheet or a script uses and the oldest browsers lack, by MDN's data.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import { type CssNode, type Declaration, findAll, generate, parse } from "css-tree";
import { OLDEST, pageUrl } from "../tools/browsers.js";

const BROWSERS = Object.entries({ ...OLDEST, safari_ios: OLDEST.safari });

/** Safari has these only with `-webkit-`, so they are written both ways. */
export const PREFIXED = ["text-size-adjust", "user-select"];

/** Styles that a browser may drop: it then has no use for them, or loses only a little polish. */
const DISPENSABLE = [
  ...PREFIXED.flatMap((property) => [property, `-webkit-${property}`]),
  ":-moz-progress",
  ":-webkit-progress",
  "-webkit-tap-highlight-color",
  "align-content: safe",
  "cursor",
  "font-family: ui-monospace",
  "forced-color-adjust",
  "scrollbar-color",
  "scrollbar-width",
  "text-wrap",
];

export const isNeeded = (style: string): boolean =>
  !DISPENSABLE.some((start) => style.startsWith(start));

/** The data takes a second to read, which only the tests that need it should spend. */
const mdn = (): CompatData => createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The text of the built page's element that opens with this tag. */
export function built(tag: "<style>" | '<script type="module">'): string {
  const text = readFileSync(new URL(pageUrl), "utf8")
    .split(tag)[1]
    ?.split(/<\/s(tyle|cript)>/)[0];
  if (!text) throw new Error(`The page has no ${tag}.`);
  return text;
}

const isDeclaration = (node: CssNode): node is Declaration => node.type === "Declaration";

/** The built page's properties with their values. */
export function declarations(): [string, string][] {
  return findAll(parse(built("<style>")), isDeclaration)
    .filter(isDeclaration)
    .map(({ property, value }) => [property, generate(value)]);
}

/** Versions are compared as decimals, which is right while no minor version has two digits. */
function isInOldest({ __compat }: Identifier): boolean {
  return BROWSERS.every(([browser, oldest]) =>
    [__compat?.support[browser as BrowserName] ?? []].flat().some((it) => {
      const since = Number(String(it.version_added).replace("≤", ""));
      const hasEnded = Number(it.version_removed) <= Number(oldest);
      return (
        since <= Number(oldest) && !hasEnded && !it.flags && !it.prefix && !it.alternative_name
      );
    }),
  );
}

/** A test of whether all the features of a name, at any depth below the roots, are too new. */
function isNewAmong(...roots: (Identifier | undefined)[]): (name: string) => boolean {
  const isNew = new Map<string, boolean>();
  const visit = (parent: Identifier = {}): void => {
    for (const [key, feature] of Object.entries(parent) as [string, Identifier][]) {
      if (key === "__compat") continue;
      const name = key.replace(/_static$/, "");
      if (feature.__compat) isNew.set(name, isNew.get(name) !== false && !isInOldest(feature));
      visit(feature);
    }
  };
  roots.forEach((root) => void visit(root));
  return (name) => isNew.get(name) === true;
}

export function tooNewInStyle(style: string): string[] {
  const { properties, selectors, types, "at-rules": atRules } = mdn().css;
  const isNewChild = (parent: Identifier | undefined, name: string): boolean =>
    parent?.[name] !== undefined && !isInOldest(parent[name]);
  const isNewFunction = isNewAmong(types);
  const newValues = ({ property, value }: Declaration): string[] =>
    findAll(value, (node) => node.type === "Identifier")
      .map((node) => generate(node))
      .filter((word) => isNewChild(properties?.[property], word))
      .map((word) => `${property}: ${word}`);
  const judge = (node: CssNode): string[] => {
    switch (node.type) {
      case "Declaration":
        return isNewChild(properties, node.property) ? [node.property] : newValues(node);
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return isNewChild(selectors, node.name) ? [`:${node.name}`] : [];
      case "Atrule":
        return isNewChild(atRules, node.name) ? [`@${node.name}`] : [];
      case "Function":
        return isNewFunction(node.name) ? [`${node.name}()`] : [];
      case "Dimension":
        return isNewChild(types?.length, node.unit) ? [node.unit] : [];
      default:
        return [];
    }
  };
  const nodes = findAll(parse(style, { parseCustomProperty: true }), () => true);
  return [...new Set(nodes.flatMap(judge))].sort();
}

/**
 * It goes by the names of classes and of whatever is called, without knowing their objects. So it
 * misses a new method that shares its name with an old one.
 */
export function tooNewInScript(script: string): string[] {
  const { api, javascript } = mdn();
  const names = script.match(/\b[A-Z]\w{2,}(?=[.(])|\b\w{3,}(?=\()/g) ?? [];
  return [...new Set(names)].filter(isNewAmong(api, javascript.builtins)).sort();
}
