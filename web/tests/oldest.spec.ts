// The built page uses nothing that the oldest browsers lack, other than what it can do without.

import { expect, test } from "@playwright/test";
import { built, tooNewInScript, tooNewInStyle } from "./features";

test("the styles", () => {
  expect(tooNewInStyle(built("<style>"))).toEqual([]);
});

test("the script", () => {
  expect(tooNewInScript(built('<script type="module">'))).toEqual([]);
});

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
