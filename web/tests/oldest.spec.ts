// The built page uses nothing that the oldest browsers lack, other than what it can do without.

import { expect, test } from "@playwright/test";
import { built, declarations, isNeeded, PREFIXED, tooNewInScript, tooNewInStyle } from "./features";

/** Our own methods that share a name with a browser's, and two that are used only if they are there. */
const HARMLESS_NAMES = ["refill", "retry", "moveBefore", "share"];

test("the oldest browsers have every style that is needed", () => {
  expect(tooNewInStyle(built("<style>")).filter(isNeeded)).toEqual([]);
});

test("the oldest browsers have everything that the script calls", () => {
  const found = tooNewInScript(built('<script type="module">'));
  expect(found.filter((name) => !HARMLESS_NAMES.includes(name))).toEqual([]);
});

for (const property of PREFIXED) {
  test(`${property} is also written for Safari`, () => {
    const valuesOf = (name: string): string[] =>
      declarations().flatMap(([declared, value]) => (declared === name ? [value] : []));
    expect(valuesOf(property)).not.toEqual([]);
    expect(valuesOf(`-webkit-${property}`)).toEqual(valuesOf(property));
  });
}

test("each kind of newer feature is noticed", () => {
  const style = `@starting-style { a:has(b):is(c) {
    grid-template-rows: subgrid; --tint: light-dark(red, blue); height: 1lh; field-sizing: fixed
  } }`;
  expect(tooNewInStyle(style)).toEqual([
    ":has",
    "@starting-style",
    "field-sizing",
    "grid-template-rows: subgrid",
    "lh",
    "light-dark()",
  ]);
  const script = "list.at(0).toSorted(); URL.canParse(text); new CloseWatcher()";
  expect(tooNewInScript(script)).toEqual(["CloseWatcher", "canParse", "toSorted"]);
});
