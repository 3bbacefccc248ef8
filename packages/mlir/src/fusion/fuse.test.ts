import { expect, test } from "vitest";
import { handle } from "../../../engine/src/index.ts";
import { Random } from "../../../ir/test/random.ts";
import { buffer, interpret, run } from "../../test/run.ts";

async function optimized(source: string): Promise<string> {
  return (await handle({ command: "emit", to: "llvm", passes: ["default"], source })).text;
}

const allocationsIn = (text: string): number => text.match(/call .*@malloc/g)?.length ?? 0;
const counting = (shape: number[]) =>
  buffer(
    "i32",
    shape,
    Array.from({ length: shape.reduce((a, b) => a * b) }, (_, at) => ((at * 37) % 23) - 9),
  );

/** A function of random ops on tensors of 3 by 5 and 5 by 3 elements, and on their rows. */
function randomProgram(random: Random, isDynamic: boolean): string {
  const typeOf = (shape: string): string => `tensor<${isDynamic ? shape.replaceAll(/\d/g, "?") : shape}xi32>`;
  const values: Record<string, string[]> = { "3x5": ["%a"], "5x3": ["%b"], "3": ["%c"], "5": ["%d"] };
  const pick = (shape: string): string => (random.oneIn(3) ? random.pick(values[shape]!) : values[shape]!.at(-1)!);
  const typed = (shape: string): string => `${pick(shape)} : ${typeOf(shape)}`;
  let shape = "3x5";
  const lines = Array.from({ length: 4 + random.below(14) }, (_, line) => {
    if (random.oneIn(4)) shape = random.pick(Object.keys(values));
    const [r, T, sizes] = [`%t${line}`, typeOf(shape), shape.split("x")];
    const [x, y, outs] = [pick(shape), pick(shape), `outs(${typed(shape)})`];
    const [loops, axis] = [sizes.length > 1 ? "i, j" : "i", random.below(2)];
    const map = (subscripts: string): string => `affine_map<(${loops}) -> (${subscripts})>`;
    const generic = (inputMap: string, body: string): string => `${r} = linalg.generic
      {indexing_maps = [${inputMap}, ${map(loops)}], iterator_types = [${sizes.map(() => '"parallel"').join()}]}
      ins(${x} : ${T}) ${outs} { ^bb0(%in: i32, %out: i32): ${body} linalg.yield %new : i32 } -> ${T}`;
    const fixed = `tensor<${shape}xi32>`;
    const matrix = shape === "3" ? "3x5" : "5x3";
    const choices = [
      `${r} = arith.${random.pick(["addi", "subi", "muli", "xori"])} ${x}, ${y} : ${T}`,
      `${r} = linalg.${random.pick(["add", "sub", "max"])} ins(${x}, ${y} : ${T}, ${T}) ${outs} -> ${T}`,
      `${r}.is = arith.cmpi slt, ${x}, ${y} : ${T}
       ${r} = arith.select ${r}.is, ${pick(shape)}, ${y} : ${T.replace("i32", "i1")}, ${T}`,
      `${r} = linalg.fill ins(%k : i32) ${outs} -> ${T}`,
      `${r} = linalg.copy ins(${x} : ${T}) ${outs} -> ${T}`,
      isDynamic
        ? `${r}.n = tensor.dim ${x}, %c0 : ${T}
           ${r}.k = arith.index_cast ${r}.n : index to i32
           ${r} = linalg.fill ins(${r}.k : i32) ${outs} -> ${T}`
        : `${r} = ${random.pick([`arith.constant dense<${line}>`, "tensor.splat %k"])} : ${fixed}`,
      generic(map(loops), "%new = arith.subi %in, %out : i32"),
      generic(map(loops.replace("i", "2 - i mod 3")), "%new = arith.addi %in, %k : i32"),
      generic(
        map(loops),
        "%at = linalg.index 0 : index  %i = arith.index_cast %at : index to i32  %new = arith.subi %in, %i : i32",
      ),
      generic(map(loops), `%e = tensor.extract ${pick("5")}[%c1] : ${typeOf("5")}  %new = arith.subi %in, %e : i32`),
      `${r} = tensor.insert %k into ${x}[${sizes.map(() => "%c1").join()}] : ${T}`,
      `${r} = scf.for %n = %c0 to %c2 step %c1 iter_args(%last = ${x}) -> ${T} {
         %sum = arith.addi %last, ${y} : ${T}
         %next = linalg.mul ins(%sum, %sum : ${T}, ${T}) outs(%last : ${T}) -> ${T}
         scf.yield %next : ${T} }`,
    ];
    const reshapings =
      sizes.length > 1
        ? [
            `${r} = linalg.broadcast ins(${typed(sizes[1 - axis]!)}) ${outs} dimensions = [${axis}]`,
            `${r} = linalg.transpose ins(${typed(sizes.toReversed().join("x"))}) ${outs} permutation = [1, 0]`,
          ]
        : [
            `${r} = linalg.reduce { arith.addi } ins(${typed(matrix)}) ${outs} dimensions = [1]`,
            `${r} = linalg.matvec ins(${pick(matrix)}, ${pick(matrix[2]!)} : ${typeOf(matrix)}, ${typeOf(matrix[2]!)}) ${outs} -> ${T}`,
          ];
    const text = random.pick(random.oneIn(4) ? reshapings : choices);
    values[shape]!.push(r);
    return text;
  });
  const types = Object.keys(values).map(typeOf);
  return `func.func @f(%a: ${typeOf("3x5")}, %b: ${typeOf("5x3")}, %c: ${typeOf("3")}, %d: ${typeOf("5")}, %k: i32) -> (${types.join()}) {
    ${[0, 1, 2].map((n) => `%c${n} = arith.constant ${n} : index`).join("\n")}
    ${lines.join("\n")}
    return ${Object.keys(values).map(pick).join()} : ${types.join()}
  }`;
}

test("random tensor programs give the same fused as not", async () => {
  const args = [counting([3, 5]), counting([5, 3]), counting([3]), counting([5]), 7];
  for (let seed = 1; seed <= Number(process.env.FUSION_SEEDS ?? 40); seed++) {
    const source = randomProgram(new Random(seed), seed % 2 === 0);
    const [expected, actual] = [await interpret(source, args), await interpret(source, args, { engine: "wasm" })];
    expect([expected.diagnostics, actual.diagnostics, actual.returns], source).toEqual([[], [], expected.returns]);
  }
});

const T = "tensor<64x48xi32>";

test("a chain with a splat and a broadcast needs storage only for its result", async () => {
  const source = `func.func @f(%x: ${T}, %bias: tensor<48xi32>) -> ${T} {
    %three = arith.constant dense<3> : ${T}
    %empty = tensor.empty() : ${T}
    %wide = linalg.broadcast ins(%bias : tensor<48xi32>) outs(%empty : ${T}) dimensions = [0]
    %sum = linalg.add ins(%x, %wide : ${T}, ${T}) outs(%empty : ${T}) -> ${T}
    %square = arith.muli %sum, %sum : ${T}
    %y = arith.subi %square, %three : ${T}
    return %y : ${T}
  }`;
  await run(source, [counting([64, 48]), counting([48])]);
  const text = await optimized(source);
  expect([allocationsIn(text), text.includes("phiddle.constant")]).toEqual([1, false]);
});

test("a large splat that needs storage is filled in, and is no data", async () => {
  const source = `func.func @f(%x: tensor<64x8xi32>, %y: tensor<8x48xi32>) -> ${T} {
    %start = arith.constant dense<3> : ${T}
    %z = linalg.matmul ins(%x, %y : tensor<64x8xi32>, tensor<8x48xi32>) outs(%start : ${T}) -> ${T}
    return %z : ${T}
  }`;
  await run(source, [counting([64, 8]), counting([8, 48])]);
  expect(await optimized(source)).not.toContain("phiddle.constant");
});

test("a long chain is cut into a few loops", async () => {
  const steps = Array.from(
    { length: 300 },
    (_, n) => `%t${n + 1} = arith.${n % 2 ? "xori" : "addi"} %t${n}, %y : ${T}`,
  );
  const source = `func.func @f(%t0: ${T}, %y: ${T}) -> ${T} { ${steps.join("\n")} return %t300 : ${T} }`;
  expect(allocationsIn(await optimized(source))).toBe(5);
});

test("shapes that disagree still stop the run", async () => {
  const source = `func.func @f(%x: tensor<?xi32>, %y: tensor<?xi32>) -> tensor<?xi32> {
    %copy = linalg.copy ins(%x : tensor<?xi32>) outs(%y : tensor<?xi32>) -> tensor<?xi32>
    %square = arith.muli %copy, %copy : tensor<?xi32>
    return %square : tensor<?xi32>
  }`;
  expect((await interpret(source, [counting([3]), counting([4])], { engine: "wasm" })).status).toBe("ub");
});

test("layers that differ only in their weights share their code", async () => {
  const S = "tensor<2x2xi32>";
  const layers = Array.from(
    { length: 12 },
    (_, n) => `%w${n} = arith.constant dense<[[1, ${n}], [-1, 2]]> : ${S}
    %t${n + 1} = linalg.matmul ins(%t${n}, %w${n} : ${S}, ${S}) outs(%t0 : ${S}) -> ${S}`,
  );
  const source = `func.func @f(%t0: ${S}) -> ${S} { ${layers.join("\n")} return %t12 : ${S} }`;
  await run(source, [counting([2, 2])]);
  const calls = (await optimized(source)).match(/(?<=call void )@phiddle\.linalg[\w.]+/g);
  expect([calls.length, new Set(calls).size]).toEqual([12, 1]);
});

test.each([
  ["3", "4"],
  ["?", "?"],
])("a window of %s elements fills its own output", async (taps, length) => {
  const [W, Y] = [`tensor<${taps}xi32>`, `tensor<${length}xi32>`];
  const source = `func.func @f(%x: tensor<6xi32>, %w: ${W}, %like: ${Y}) -> ${Y} {
    %k = arith.constant 100 : i32
    %start = linalg.fill ins(%k : i32) outs(%like : ${Y}) -> ${Y}
    %y = linalg.conv_1d ins(%x, %w : tensor<6xi32>, ${W}) outs(%start : ${Y}) -> ${Y}
    return %y : ${Y}
  }`;
  const args = [buffer("i32", [6], [1, 2, 3, 4, 5, 6]), buffer("i32", [3], [1, 0, 2]), counting([4])];
  expect(JSON.stringify(await run(source, args))).toContain("[107,110,113,116]");
  const { text } = await handle({ command: "emit", to: "llvm", passes: ["dce"], source });
  expect(text.match(/ = phi /g), "one counter for the output, and one for the window").toHaveLength(2);
});
