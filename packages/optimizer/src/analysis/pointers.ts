// Where a pointer comes from, and how much may be read through it.
import { alignAt, gepTerms, madeBy, uniformInt, type Instruction, type Module, type Value } from "@phiddle/ir";
import { accessedSize, layoutOf, pointerOf } from "./accesses.ts";

const LONGEST_TRACE = 32;
const LARGEST_OFFSET = 2 ** 30;

/** What a `getelementptr` adds, if that is a constant of a sensible size. */
export function constantOffsetOf(gep: Instruction): number | undefined {
  if (gep.type.kind !== "ptr") return undefined;
  let sum = 0;
  for (const term of gepTerms(gep, layoutOf(gep))) {
    const part = "offset" in term ? term.offset : Number(uniformInt(term.index) ?? NaN) * term.stride;
    if (!(Math.abs(part) < LARGEST_OFFSET)) return undefined;
    sum += part;
  }
  return Math.abs(sum) < LARGEST_OFFSET ? sum : undefined;
}

export interface BaseAndOffset {
  readonly base: Value;
  readonly offset: number;
}

export function splitOffset(pointer: Value): BaseAndOffset {
  let [base, offset] = [pointer, 0];
  for (let steps = 0; steps < LONGEST_TRACE; steps++) {
    const gep = madeBy(base, "getelementptr");
    const part = gep && constantOffsetOf(gep);
    if (!gep || part === undefined || Math.abs(offset + part) >= LARGEST_OFFSET) break;
    base = gep.operand(0);
    offset += part;
  }
  return { base, offset };
}

/** The operands whose provenance an instruction passes on. */
export function provenanceOperands(inst: Instruction): readonly Value[] {
  if (inst.op === "getelementptr") return [inst.operand(0)];
  if (inst.op === "select") return inst.operands.slice(1);
  return inst.op === "phi" ? inst.operands : [];
}

/** The one value that a pointer is derived from on every path, if a short search finds it. */
export function underlyingObject(pointer: Value): Value | undefined {
  const seen = new Set([pointer]);
  let object: Value | undefined;
  for (const value of seen) {
    const sources = value.kind === "instruction" ? provenanceOperands(value) : [];
    if (seen.size + sources.length > LONGEST_TRACE) return undefined;
    for (const source of sources) seen.add(source);
    if (sources.length > 0) continue;
    if (object) return undefined;
    object = value;
  }
  return object;
}

/** The size of an `alloca` that is made once, on entry. */
export function staticSizeOf(alloca: Instruction): number | undefined {
  const count = uniformInt(alloca.operand(0));
  if (count === undefined || count < 0n || alloca.block !== alloca.block.fn.entry) return undefined;
  return Number(count) * layoutOf(alloca).allocSize(alloca.elementType);
}

/** How many bytes are dereferenceable at a pointer throughout its function, and its known alignment. */
export function dereferenceableAt(base: Value, module: Module): { size: number; align: number } {
  if (base.kind === "param") return { size: base.attrs.dereferenceable ?? 0, align: base.attrs.align ?? 1 };
  const alloca = madeBy(base, "alloca");
  if (alloca) return { size: staticSizeOf(alloca) ?? 0, align: alloca.align };
  const variable = base.kind === "symbol" ? module.variables.get(base.name) : undefined;
  return { size: variable?.initializer ? module.layout.storeSize(variable.type) : 0, align: variable?.align ?? 1 };
}

/** The alignment that a load may keep if it is speculated, or `undefined` if speculating it could fault. */
export function speculativeAlign(load: Instruction): number | undefined {
  const { base, offset } = splitOffset(pointerOf(load));
  const { size, align } = dereferenceableAt(base, load.block.fn.module);
  return offset >= 0 && offset + accessedSize(load) <= size ? Math.min(load.align, alignAt(align, offset)) : undefined;
}
