// Expands `va_arg` for the module's kind of `va_list`.
import type { Builder } from "../builder.ts";
import { intConstant } from "../constants.ts";
import type { IrFunction } from "../function.ts";
import { madeBy, type Instruction, type Value } from "../instruction.ts";
import { DataLayout } from "../layout.ts";
import type { Module } from "../module.ts";
import { I32, I8, PTR } from "../types.ts";
import { rewrite } from "./rewrite.ts";
import { vaListOf, varargSlot } from "./varargs.ts";

/** One triple for each kind of `va_list`. */
const LIKELY_TRIPLES = ["x86_64", "aarch64", "unknown"];

function sizeOfStartedList(module: Module): number | undefined {
  const start = module
    .definitions()
    .filter((fn) => fn.type.variadic)
    .flatMap((fn) => fn.instructions())
    .find((inst) => inst.callee?.name.startsWith("llvm.va_start"));
  let list = start?.operands[1];
  if (list?.kind === "instruction" && list.op !== "alloca") list = list.operands[0];
  const alloca = madeBy(list, "alloca");
  return alloca && module.layout.allocSize(alloca.elementType);
}

/** A paste often lacks its triple. The size of the `va_list` that it allocates then tells which kind it means. */
export function layoutWithVaList(module: Module): DataLayout {
  const { layout } = module;
  const size = layout.triple === "" ? sizeOfStartedList(module) : undefined;
  if (size === undefined || size === vaListOf(layout).size) return layout;
  const candidates = LIKELY_TRIPLES.map((triple) => new DataLayout(layout.text, triple));
  return candidates.find((candidate) => vaListOf(candidate).size === size) ?? layout;
}

function alignPointer(builder: Builder, pointer: Value, align: number): Value {
  const negated = builder.binary("sub", intConstant(I32, 0), builder.cast("ptrtoint", pointer, I32));
  return builder.gep(I8, pointer, [builder.binary("and", negated, intConstant(I32, align - 1))]);
}

function nextArgument(builder: Builder, inst: Instruction): Value {
  const { layout } = builder.fn.module;
  const slot = varargSlot(layout, inst.type);
  const field = builder.gep(I8, inst.operand(0), [vaListOf(layout).cursorAt]);
  const cursor = builder.load(PTR, field, 1);
  const place = slot.align > layout.pointerSize ? alignPointer(builder, cursor, slot.align) : cursor;
  builder.store(builder.gep(I8, place, [slot.size]), field, 1);
  return builder.load(inst.type, place, 1);
}

export function lowerVaArgs(fn: IrFunction): void {
  for (const inst of fn.instructions()) {
    if (inst.op === "va_arg") rewrite(inst, (builder) => nextArgument(builder, inst));
  }
}
