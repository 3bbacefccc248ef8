import { expect, it } from "vitest";
import { readDraft } from "./storage.ts";

// People have such drafts: never change this one.
const VERSION_1_DRAFT =
  '{"phiddle":1,"source":"define i8 @f(i8 %x) {\\n  ret i8 %x\\n}\\n","function":"f","edits":{"args":[7],"globals":{}},' +
  '"comparison":{"basis":"text","text":"define i8 @f(i8 %x) { ret i8 0 }"},"savedAt":1798200000000}';

it("opens a draft of version 1 whole", () => {
  expect(readDraft({ getItem: () => VERSION_1_DRAFT }, "phiddle.draft.1-2")).toEqual({
    key: "phiddle.draft.1-2",
    savedAt: 1798200000000,
    snapshot: {
      phiddle: 1,
      source: "define i8 @f(i8 %x) {\n  ret i8 %x\n}\n",
      function: "f",
      edits: { args: [7], globals: {} },
      comparison: { basis: "text", text: "define i8 @f(i8 %x) { ret i8 0 }" },
    },
  });
});
