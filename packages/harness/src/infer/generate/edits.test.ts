import type { EditedBuffer, JsonValue } from "@phiddle/protocol";
import { expect, it } from "vitest";
import { commands } from "../../../../engine/src/commands.ts";

/** Fills `%out` with a multiple of the first entry's elements. The second entry points at their count. */
const scale = (type: string, stride = 1) => `define void @scale(ptr %out, ptr %table) {
entry:
  %in = load ptr, ptr %table
  %slot = getelementptr ptr, ptr %table, i64 1
  %at = load ptr, ptr %slot
  %n = load i32, ptr %at
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %k = mul i32 %i, ${stride}
  %from = getelementptr ${type}, ptr %in, i32 %k
  %to = getelementptr ${type}, ptr %out, i32 %i
  %x = load ${type}, ptr %from
  store ${type} %x, ptr %to
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}`;

const filled = (dtype: "f32" | "i32" | "i8", value: number, only: EditedBuffer["only"] = ["contents"]) =>
  ({ dtype, shape: [1], fill: { kind: "constant", value }, only }) satisfies EditedBuffer;

const table = (data: JsonValue[], only: number[]): EditedBuffer => ({ dtype: "ptr", shape: [2], data, only });

function tensors(source: string, args: (JsonValue | null)[]) {
  const { status, diagnostics, values } = commands.viewRun({ source, args });
  expect({ status, diagnostics }).toMatchObject({ status: "ok" });
  const entries = values.flatMap((value) =>
    value.kind === "tensor" ? [[value.name, `${value.dtype}[${value.shape.join()}] ${value.elements[0]}`]] : [],
  );
  return Object.fromEntries(entries);
}

it("sizes the rest of a table by the entry that is set, and by the source", () => {
  const edit = table([{ dtype: "f32", shape: [2] }, filled("i32", 700)], [1]);
  expect(tensors(scale("float"), [null, edit])).toMatchObject({
    "%out": expect.stringContaining("f32[700]"),
    "%table[0]": expect.stringContaining("f32[700]"),
    "%table[1]": "i32[1] 700",
  });
  expect(tensors(scale("float", 2), [null, edit])["%table[0]"]).toContain("f32[1399]");
});

it("keeps a fill while its dtype and size follow the source", () => {
  const edit = table([filled("f32", 2.5), filled("i32", 9)], [0, 1]);
  expect(tensors(scale("double"), [null, edit])).toMatchObject({ "%out": "f64[9] 2.5", "%table[0]": "f64[9] 2.5" });
});

it("keeps a dtype that was set, or that the fill needs, and covers the bytes that are read", () => {
  const count = filled("i32", 9);
  const bytes = filled("i8", 1, ["contents", "dtype"]);
  expect(tensors(scale("i32"), [null, table([bytes, count], [0, 1])])).toMatchObject({
    "%out": "i32[9] 16843009",
    "%table[0]": "i8[36] 1",
  });
  expect(tensors(scale("i64"), [null, table([filled("f32", 2.5), count], [0, 1])])["%table[0]"]).toBe("f32[18] 2.5");
});

it("makes an open length follow a whole buffer within a table", () => {
  const source = scale("float")
    .replace("ptr %table)", "ptr %table, i32 %n)")
    .replace(/ {2}%n = .*\n/, "");
  const edit = table([{ dtype: "f32", shape: [100], fill: { kind: "constant", value: 4 } }, "null"], [0]);
  expect(tensors(source, [null, edit, null])["%out"]).toBe("f32[100] 4");
});

it("gives a filled memref the sizes that another one asks for", () => {
  const source = `func.func @copy(%a: memref<?xf32>, %b: memref<?xf32>) {
  memref.copy %a, %b : memref<?xf32> to memref<?xf32>
  return
}`;
  expect(tensors(source, [filled("f32", 3), { dtype: "f32", shape: [21] }])["%b"]).toBe("f32[21] 3");
});

it("uses an edit as it stands where the function takes no buffer", () => {
  const source = "define void @unused(ptr %p) {\n  ret void\n}";
  expect(tensors(source, [filled("f32", 3)])).toEqual({ "%p": "f32[1] 3" });
});
