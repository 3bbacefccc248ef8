import { expect, test } from "vitest";
import { parseLlvm } from "../../llvm/src/index.ts";
import { writeConstant } from "./constants.ts";

function written(constant: string) {
  const { layout, variables } = parseLlvm(`@a = global [4 x i32] zeroinitializer\n@g = global ${constant}`).modules[0]!;
  const { type, initializer } = variables.get("g")!;
  const bytes = new Uint8Array(layout.storeSize(type));
  const marks = writeConstant(initializer!, layout, bytes, () => 0x100);
  return { bytes: [...bytes], ...marks };
}

test("fields lie at their offsets, and lanes are packed in bits", () => {
  expect(written("{i8, i16, <3 x i3>} {i8 1, i16 -2, <3 x i3> <i3 1, i3 2, i3 7>}").bytes).toEqual([
    1, 0, 254, 255, 0xd1, 1,
  ]);
});

test("undef and poison are marked bit by bit", () => {
  expect(written("<2 x i4> <i4 undef, i4 poison>")).toMatchObject({
    undef: Uint8Array.of(0x0f),
    poison: Uint8Array.of(0xf0),
  });
});

test("a pointer keeps its symbol, and an integer made from it does not", () => {
  const element = "getelementptr ([4 x i32], ptr @a, i64 1, i8 -1)";
  expect(written(`ptr ${element}`)).toMatchObject({
    bytes: [12, 1, 0, 0, 0, 0, 0, 0],
    pointers: [{ at: 0, symbol: "a" }],
  });
  expect(written(`i16 sub (i16 ptrtoint (ptr ${element} to i16), i16 2)`)).toMatchObject({
    bytes: [10, 1],
    pointers: [],
  });
});
