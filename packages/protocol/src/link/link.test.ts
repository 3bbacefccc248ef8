import fc from "fast-check";
import { expect, test } from "vitest";
import { commands } from "../../../engine/src/commands.ts";
import { pack, VERSION_1_LINKS } from "../../test/links.ts";
import { decodeFragment, encodeFragment } from "./fragment.ts";
import { inferredPart, mergeInputs } from "./inputs.ts";
import { formatSnapshot, isSnapshotText, parseSnapshot, SnapshotError } from "./snapshot.ts";

const { fragment, snapshot } = VERSION_1_LINKS[2]!;

test.each(VERSION_1_LINKS)("link %# of version 1 still opens", async (link) => {
  expect(await decodeFragment(link.fragment)).toEqual(link.snapshot);
  expect(await decodeFragment(await encodeFragment(link.snapshot))).toEqual(link.snapshot);
});

test("the recipes of version 1 still give the same numbers", async () => {
  const { source, inferred } = await decodeFragment(VERSION_1_LINKS[3]!.fragment);
  const { values } = commands.viewRun({ source, ...inferred });
  expect(values.map((value) => value.kind === "tensor" && [...value.elements])).toEqual([
    [93, 90, 94],
    [1, 1.5, 2],
  ]);
});

test("any UTF-16 survives a link and a file", async () => {
  const unit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
  const survives = fc.asyncProperty(fc.string({ unit, size: "medium" }), async (source) => {
    expect((await decodeFragment(await encodeFragment({ phiddle: 1, source }))).source).toBe(source);
    expect(parseSnapshot(await new Blob([formatSnapshot({ phiddle: 1, source })]).text()).source).toBe(source);
  });
  await fc.assert(survives, { seed: 1, numRuns: 50 });
});

test("a link that is cut anywhere says so", async () => {
  for (let end = 2; end < fragment.length; end++) {
    await expect(decodeFragment(fragment.slice(0, end))).rejects.toThrow("cut off");
  }
});

test("a changed character never gives another snapshot", async () => {
  for (let index = 3; index < fragment.length; index++) {
    const changed = fragment.slice(0, index) + (fragment[index] === "7" ? "8" : "7") + fragment.slice(index + 1);
    const outcome = await decodeFragment(changed).catch((error: unknown) => error);
    if (!(outcome instanceof SnapshotError)) expect(outcome).toEqual(snapshot);
  }
});

test.each([
  ["newer Phiddle", "#v2.anything"],
  ["does not match its checksum", fragment.replace(/(?<=^.{60})./, "%")],
  ["'breakpoints.0.line' is missing or wrong", pack('{"phiddle":1,"source":"","breakpoints":[{"line":0}]}')],
  ["'phiddle' is missing or wrong", pack("null")],
  ["nested too deeply", pack(`{"phiddle":1,"source":"","edits":{"args":${"[".repeat(1e5)}${"]".repeat(1e5)}}}`)],
  ["size limit of 64 MB", pack(" ".repeat(65 * 2 ** 20))],
])("a bad link names the cause: %s", async (cause, link) => {
  await expect(decodeFragment(link)).rejects.toThrow(cause);
});

test("unknown fields, and punctuation after the link, are passed over", async () => {
  expect(await decodeFragment(`${pack('{"phiddle":1,"source":"a","other":"b"}')}).`)).toEqual({
    phiddle: 1,
    source: "a",
  });
});

test("a comparison survives a link, and a basis of a later release is passed over", async () => {
  const counterexample = { args: ["poison", [1, "poison"], { arg: 3, offset: 4 }], globals: {} };
  const comparison = { text: "b", picks: { stage: 2 }, pair: { first: "f", dump: 1 }, counterexample };
  const compared = { phiddle: 1, source: "a", comparison: { ...comparison, basis: "text" } } as const;
  expect(await decodeFragment(await encodeFragment(compared))).toEqual(compared);
  expect(parseSnapshot(formatSnapshot(compared).replace('"basis":"text"', '"basis":"new"')).comparison).toEqual(
    comparison,
  );
});

test("a saved file is told from IR", () => {
  expect(isSnapshotText(formatSnapshot(snapshot))).toBe(true);
  expect(isSnapshotText('{-# external_resources: { "phiddle": {} } #-}')).toBe(false);
});

test("edited and inferred inputs come apart, and together again", () => {
  const buffer = { dtype: "i8", shape: [1] } as const;
  const all = { args: [0, 5], globals: { constructor: buffer, g: buffer } };
  const edits = { args: [0, null], globals: { g: buffer } };
  expect(inferredPart(all, edits)).toEqual({ args: [null, 5], globals: { constructor: buffer } });
  expect(mergeInputs(edits, inferredPart(all, edits))).toEqual(all);
});
