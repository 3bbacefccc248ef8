// Programs in MLIR of about `size` blocks once lowered, or as many accesses, functions or globals.
// Each is `@main(i32, memref<64xi32>)`.
import { repeat, type Piece, type ProgramGenerator } from "./text.ts";

const BUFFER = "memref<64xi32>";

const main = (body: string, result: string): string => `func.func @main(%v0: i32, %p: ${BUFFER}) -> i32 {
  %zero = arith.constant 0 : index
${body}
  return ${result} : i32
}`;

/** Each piece makes the next `%v`, and has its own constant `%k`. */
function pieces(count: number, piece: Piece): string {
  return repeat(count, (i) => `  %k${i} = arith.constant ${i} : i32\n${piece(i, i + 1)}`);
}

const row = (count: number, piece: Piece): string => main(pieces(count, piece), `%v${Math.ceil(count)}`);

const link = (i: number, next: number): string => `  %m${i} = arith.muli %v${i}, %v0 : i32
  %x${i} = arith.xori %m${i}, %k${i} : i32
  cf.br ^b${next}(%x${i} : i32)
^b${next}(%v${next}: i32):`;

const diamond = (i: number, next: number): string => `  %c${i} = arith.cmpi slt, %v${i}, %k${i} : i32
  %v${next} = scf.if %c${i} -> i32 {
    %t = arith.muli %v${i}, %k${i} : i32
    ${i % 2 ? `memref.store %t, %p[%zero] : ${BUFFER}` : ""}
    scf.yield %t : i32
  } else {
    %e = arith.xori %v${i}, %v0 : i32
    scf.yield %e : i32
  }`;

const loop = (
  i: number,
  next: number,
): string => `  %v${next} = affine.for %i = 0 to ${4 + (i % 16)} iter_args(%sum = %v${i}) -> i32 {
    %x = affine.load %p[%i] : ${BUFFER}
    %added = arith.addi %sum, %x : i32
    affine.yield %added : i32
  }`;

function wideSwitch(size: number): string {
  const arm = (i: number): string => `^case${i}:
  %k${i} = arith.constant ${i} : i32
  %x${i} = arith.muli %v0, %k${i} : i32
  cf.br ^join(${i % 2 ? "%x" : "%k"}${i} : i32)`;
  const body = `  cf.switch %v0 : i32, [
    default: ^join(%v0 : i32),
${repeat(size, (i) => `    ${i}: ^case${i}`, ",\n")}
  ]
${repeat(size, arm)}
^join(%result: i32):`;
  return main(body, "%result");
}

function straightLine(size: number): string {
  const array = `memref<${size}xi32>`;
  const update = (i: number): string => `  %x${i} = affine.load %from[${i}] : ${array}
  %y${i} = arith.addi %x${i}, %v0 : i32
  affine.store %y${i}, %to[${i}] : ${array}
  %v${i + 1} = arith.addi %v${i}, %x${i} : i32`;
  const names = ["from", "to"];
  const arrays = names.map((name) => `memref.global @${name} : ${array} = dense<1>`);
  const views = names.map((name) => `  %${name} = memref.get_global @${name} : ${array}`);
  return [...arrays, main([...views, repeat(size, update)].join("\n"), `%v${size}`)].join("\n");
}

const variable = (i: number, next: number): string => `  %slot${i} = memref.alloca() : memref<i32>
  memref.store %v${i}, %slot${i}[] : memref<i32>
  %c${i} = arith.cmpi slt, %v${i}, %k${i} : i32
  scf.if %c${i} {
    %new = arith.muli %v${i}, %k${i} : i32
    memref.store %new, %slot${i}[] : memref<i32>
    memref.store %new, %p[%zero] : ${BUFFER}
  }
  %v${next} = memref.load %slot${i}[] : memref<i32>`;

/** A binary tree of calls. */
function functions(size: number): string {
  const call = (callee: number, argument: string): string =>
    callee < size ? `call @f${callee}(${argument}) : (i32) -> i32` : `arith.muli ${argument}, %k : i32`;
  const define = (i: number): string => `func.func @f${i}(%x: i32) -> i32 {
  %k = arith.constant ${i} : i32
  %left = ${call(2 * i + 1, "%x")}
  %right = ${call(2 * i + 2, "%left")}
  %result = arith.xori %right, %k : i32
  return %result : i32
}`;
  return `${repeat(size, define)}\n${main("  %result = call @f0(%v0) : (i32) -> i32", "%result")}`;
}

function globals(size: number): string {
  const update = (i: number, next: number): string => `  %g${i} = memref.get_global @g${i} : memref<i32>
  %x${i} = memref.load %g${i}[] : memref<i32>
  %v${next} = arith.addi %v${i}, %x${i} : i32
  memref.store %v${next}, %g${i}[] : memref<i32>`;
  return `${repeat(size, (i) => `memref.global @g${i} : memref<i32> = dense<${i}>`)}\n${row(size, update)}`;
}

/** Sums and products in turn, from a tensor of the argument. */
function linalg(count: number, rows: number): string {
  const [tensor, square] = [`tensor<${rows}x8xi32>`, "tensor<8x8xi32>"];
  const operation = (i: number): string =>
    i % 2 ? `matmul ins(%t${i}, %weights : ${tensor}, ${square})` : `add ins(%t${i}, %t0 : ${tensor}, ${tensor})`;
  const body = `  %weights = tensor.splat %v0 : ${square}
  %t0 = tensor.splat %v0 : ${tensor}
${repeat(count, (i) => `  %t${i + 1} = linalg.${operation(i)} outs(%t0 : ${tensor}) -> ${tensor}`)}
  %result = tensor.extract %t${count}[%zero, %zero] : ${tensor}`;
  return main(body, "%result");
}

export const MLIR_GENERATORS: Record<string, ProgramGenerator> = {
  chain: (size) => row(size, link),
  diamonds: (size) => row(size / 3, diamond),
  loops: (size) => row(size / 3, loop),
  switch: wideSwitch,
  straight: straightLine,
  allocas: (size) => row(size / 2, variable),
  functions,
  globals,
  linalg: (size) => linalg(size / 10, 4),
  tensors: (size) => linalg(4, size),
};
