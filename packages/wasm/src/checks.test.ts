import { expect, test } from "vitest";
import { buffer, interpret } from "../../mlir/test/run.ts";

const MATRIX = "memref<?x?xf32>";
const zeros = (rows: number, columns: number): unknown => buffer("f32", [rows, columns], Array(rows * columns).fill(0));
const kernel = (body: string): string => `func.func @f(%A: ${MATRIX}, %B: ${MATRIX}, %n: index, %byte: i8) {
  ${body}
  return
}
func.func private @first(%A: ${MATRIX}, %n: index) {
  %x = memref.load %A[%n, %n] : ${MATRIX}
  return
}`;
const ARGS = [zeros(2, 3), zeros(2, 2), -1, -7];

test.each([
  [
    `linalg.matmul ins(%A, %B : ${MATRIX}, ${MATRIX}) outs(%B : ${MATRIX})`,
    "has size 2, but dimension 1 of '%A' has size 3",
  ],
  [`%C = memref.cast %A : ${MATRIX} to memref<2x4xf32>`, "the size of dimension 1 is 3, but must be 4"],
  ["%C = memref.alloc(%n) : memref<?xf32>", "the size -1 is negative"],
  ["scf.for %i = %byte to %byte step %byte : i8 {}", "must be positive, but is -7"],
  [
    `%C = memref.subview %A[1, 0] [2, 1] [1, 1] : ${MATRIX} to memref<2x1xf32, strided<[?, 1], offset: ?>>`,
    "from 1 to 2",
  ],
  [`call @first(%A, %n) : (${MATRIX}, index) -> ()`, "subscript -1"],
])("WebAssembly stops at %s as the interpreter does", async (body, message) => {
  const { status, diagnostics } = await interpret(kernel(body), ARGS, { engine: "wasm" });
  expect([status, diagnostics[0]?.message]).toEqual(["ub", expect.stringContaining(message)]);
  expect(diagnostics).toEqual((await interpret(kernel(body), ARGS)).diagnostics);
});

test.each([`%x = memref.load %A[%n, %i] : ${MATRIX}`, `func.call @first(%A, %n) : (${MATRIX}, index) -> ()`])(
  "no check is left in a loop around %s",
  async (body) => {
    const source = kernel(`affine.for %i = 0 to 100 { ${body} }`);
    expect((await interpret(source, ARGS)).status).toBe("ub");
    expect((await interpret(source, ARGS, { engine: "wasm" })).status).toBe("ok");
  },
);
