// Asking why: from an element to its store, from a fault to its step, and from poison to its birth.
import { expect } from "@playwright/test";
import { test, type Workbench } from "./workbench.ts";

/** `squares` leaves the last of its eight elements alone. `doubles` overflows on its 31st turn, and then branches. */
const LLVM = {
  language: "LLVM IR",
  squares: `define void @squares(ptr dereferenceable(32) %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %square = mul i32 %i, %i
  %place = getelementptr [8 x i32], ptr %out, i32 0, i32 %i
  store i32 %square, ptr %place
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 7
  br i1 %done, label %exit, label %loop
exit:
  ret void
}`,
  doubles: `define i32 @doubles() {
entry:
  br label %loop
loop:
  %n = phi i32 [ 1, %entry ], [ %twice, %loop ]
  %twice = add nsw i32 %n, %n
  %more = icmp sgt i32 %twice, 0
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %n
}`,
  birth: /overflowed at line 6, in iteration 31/,
  returnsPoison: `define i8 @wraps() {
  %sum = add nsw i8 127, 1
  %less = sub i8 %sum, 1
  ret i8 %less
}`,
  returnedBirth: /overflowed at line 2/,
};

const MLIR = {
  language: "MLIR",
  squares: `func.func @squares(%out: memref<8xi32>) {
  affine.for %i = 0 to 7 {
    %n = arith.index_cast %i : index to i32
    %square = arith.muli %n, %n : i32
    affine.store %square, %out[%i] : memref<8xi32>
  }
  return
}`,
  doubles: `func.func @doubles() -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  cf.br ^loop(%one : i32)
^loop(%n: i32):
  %twice = arith.addi %n, %n overflow<nsw> : i32
  %more = arith.cmpi sgt, %twice, %zero : i32
  cf.cond_br %more, ^loop(%twice : i32), ^exit
^exit:
  return %n : i32
}`,
  birth: /overflowed at line 6, in iteration 31/,
  returnsPoison: `func.func @wraps() -> i8 {
  %most = arith.constant 127 : i8
  %sum = arith.addi %most, %most overflow<nsw> : i8
  %less = arith.subi %sum, %most : i8
  return %less : i8
}`,
  returnedBirth: /overflowed at line 3/,
};

async function runSquares(workbench: Workbench, source: string) {
  await workbench.runAndSettle(source);
  const tensor = workbench.results.getByRole("figure", { name: "%out" });
  await expect(tensor).toContainText("i32[8]");
  return tensor;
}

for (const { language, squares, doubles, birth, returnsPoison, returnedBirth } of [LLVM, MLIR]) {
  test(`${language}: an element of a table leads to the store that wrote it`, async ({ workbench, page }) => {
    await runSquares(workbench, squares);
    const cells = await workbench.cellsOf("%out");
    await cells.nth(3).click();
    await expect(workbench.results).toContainText("wrote %out[3] = 9");
    await expect(cells.locator("[data-access=written]")).toHaveText("9");
    await expect(cells.nth(6)).not.toHaveText("36");

    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    await expect(workbench.results).toContainText("wrote %out[2] = 4");
  });

  test(`${language}: an element that nothing wrote says so`, async ({ workbench }) => {
    await runSquares(workbench, squares);
    await (await workbench.cellsOf("%out")).last().click();
    await expect(workbench.results).toContainText(/nothing .*%out\[7\]/i);
  });

  test(`${language}: undefined behaviour leads to its step, and to the birth of its poison`, async ({ workbench }) => {
    await workbench.run(doubles);
    await workbench.press("Go to the faulting step");
    await expect(workbench.results).toContainText(/After step \d+.*Undefined behaviour.*line 8/);
    await workbench.press("Go to where the poison was born");
    await expect(workbench.results).toContainText(birth);
    await expect(workbench.results).not.toContainText("Undefined behaviour");
  });

  test(`${language}: a result that is poison leads to its birth`, async ({ workbench }) => {
    await workbench.run(returnsPoison);
    await workbench.press("Go to where the poison was born");
    await expect(workbench.results).toContainText(returnedBirth);
  });
}

test("a heatmap's element is asked by a click or by keys, and not by a drag", async ({ workbench, page }) => {
  const tensor = await runSquares(workbench, LLVM.squares);
  const surface = tensor.getByRole("application");
  const { x, y } = (await surface.boundingBox())!;
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 25, y + 5);
  await page.mouse.up();

  // Had the drag asked, the debugger would stand where the second element is yet to be written.
  await surface.press("ArrowRight");
  await surface.press("Enter");
  await expect(workbench.results).toContainText("wrote %out[1] = 1");
  await surface.click({ position: { x: 5, y: 5 } });
  await expect(workbench.results).toContainText("wrote %out[0] = 0");
});
