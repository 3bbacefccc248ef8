// Inlining, bottom-up, so each callee has been simplified before its size is judged. It takes the expansions of
// intrinsics, small functions, and larger ones that are called once.
//
// It leaves functions that head a cycle of calls, are variadic, have large or dynamic frames, or have both loops
// and `noalias` parameters.
import {
  Builder,
  cloneBlocks,
  CloneMap,
  Flag,
  I32,
  loopsOf,
  numberOf,
  OWN_PREFIX,
  removeUnreachableBlocks,
  VOID,
} from "@phiddle/ir";
import type { Instruction, IrFunction, Param, Value } from "@phiddle/ir";
import { layoutOf } from "../../analysis/accesses.ts";
import { isMaskedAccess } from "../../analysis/masked-accesses.ts";
import { staticSizeOf } from "../../analysis/pointers.ts";
import { createSlot } from "../../cfg/ssa-construction.ts";
import type { Pass, PassContext } from "../../pass.ts";

/** Sizes, in instructions. Browsers are slow to optimise large functions. */
const SMALL_CALLEE = 60;
const SINGLE_USE_CALLEE = 400;
const HIDDEN_CALLEE = 10_000;
const LARGEST_CALLER = 12_000;
/** Each copy of a loop would be tiled and vectorised anew. */
const MAX_LOOP_COPIES = 8;
/** In bytes. An inlined frame lasts as long as its caller's, which may be recursive. */
const LARGEST_FRAME = 512;
/**
 * Code that is inlined along a chain of calls is simplified again at each level, which is quadratic. So in a chain
 * deeper than this, every eighth function stays.
 */
const LONG_CHAIN = 64;
const STRETCH = 8;

const endsStretch = (height: number): boolean => height > LONG_CHAIN && height % STRETCH === 0;

function canBeInlined(callee: IrFunction, body: readonly Instruction[]): boolean {
  const sizes = [
    ...body.filter((inst) => inst.op === "alloca").map((alloca) => staticSizeOf(alloca) ?? Infinity),
    ...callee.params.map(({ attrs }) => (attrs.byval ? callee.module.layout.allocSize(attrs.byval) : 0)),
  ];
  return !callee.type.variadic && sizes.reduce((sum, size) => sum + size, 0) <= LARGEST_FRAME;
}

const hasLoops = (fn: IrFunction): boolean => loopsOf(fn).innermostFirst.length > 0;

/** Inlining loses `noalias`, which holds for one call. Loops gain more from that attribute than from being inlined. */
function needsItsParameters(callee: IrFunction): boolean {
  return callee.params.some((param) => param.attrs.noalias) && hasLoops(callee);
}

/** The back end knows these by name, and has an instruction for most. */
const isNative = (callee: IrFunction): boolean => callee.isHidden && callee.name.startsWith(`${OWN_PREFIX}wasm.`);

/** The callee's size, or infinity if it is to stay a function. */
function costOf(callee: IrFunction, { calls }: PassContext): number {
  if (!callee.hasBody || calls.headsCycle(callee) || isNative(callee) || needsItsParameters(callee)) return Infinity;
  if (endsStretch(calls.heightOf(callee))) return Infinity;
  if (callee.isHidden && calls.mentionsOf(callee) > MAX_LOOP_COPIES && hasLoops(callee)) return Infinity;
  const body = callee.instructions();
  const ownLimit = calls.mentionsOf(callee) === 1 ? SINGLE_USE_CALLEE : SMALL_CALLEE;
  const limit = callee.isHidden ? HIDDEN_CALLEE : ownLimit;
  return body.length <= limit && canBeInlined(callee, body) ? body.length : Infinity;
}

/** What the callee sees for a parameter: for a `byval` one, a copy of its own. */
function argumentFor({ id, attrs }: Param, call: Instruction): Value {
  const argument = call.operand(id + 1);
  if (!attrs.byval) return argument;
  const copy = createSlot(call.block.fn, attrs.byval);
  copy.align = Math.max(copy.align, attrs.align ?? 1);
  const size = numberOf(I32, layoutOf(call).allocSize(attrs.byval));
  Builder.before(call).emit("memcpy", VOID, [copy, argument, size]);
  return copy;
}

const agreeOnCopies = (call: Instruction, callee: IrFunction): boolean =>
  callee.params.every(({ id, attrs }) => call.argAttrs[id]?.byval === attrs.byval);

function inline(call: Instruction, callee: IrFunction, { finishedLoops }: PassContext): void {
  const { block } = call;
  const { fn } = block;
  const map = new CloneMap();
  for (const param of callee.params) map.values.set(param, argumentFor(param, call));
  cloneBlocks(callee.blocks, fn, map);
  for (const [original, copy] of map.blocks) if (finishedLoops.has(original)) finishedLoops.add(copy);
  const rest = fn.addBlock(block.name);
  block.moveTail(call.next!, rest);
  const result = call.type === VOID ? undefined : new Builder(rest).phi(call.type);

  for (const inst of callee.blocks.flatMap((original) => map.block(original).instructions())) {
    // This metadata may hold for a single call only, and would be wrong once several inlined copies share it.
    inst.scopes = undefined;
    inst.flags &= ~(Flag.invariant | Flag.tail);
    if (callee.isHidden) inst.origin = call.origin;
    if (inst.op === "alloca") fn.entry.insert(inst, fn.entry.first);
    if (inst.op !== "ret") continue;
    result?.addIncoming(inst.operand(0), inst.block);
    Builder.before(inst).jump(rest);
    inst.erase();
  }
  Builder.before(call).jump(map.block(callee.entry));
  if (result) call.replaceWith(result);
  else call.erase();
}

/** A pass that inlines the calls that `selects` picks. */
const inliner = (name: string, selects: (call: Instruction, context: PassContext) => boolean): Pass => ({
  name,
  run(fn, context) {
    const instructions = fn.instructions();
    const costs = new Map<IrFunction, number>();
    let size = instructions.length;
    // From the end, so that no instruction moves to a new block twice.
    for (const call of instructions.toReversed()) {
      const { callee } = call;
      if (!callee || callee === fn || callee.type !== call.elementType) continue;
      if (!agreeOnCopies(call, callee) || !selects(call, context)) continue;
      if (!costs.has(callee)) costs.set(callee, costOf(callee, context));
      if (size + costs.get(callee)! > LARGEST_CALLER) continue;
      size += costs.get(callee)!;
      inline(call, callee, context);
    }
    removeUnreachableBlocks(fn);
    return size > instructions.length;
  },
});

/** Masked loads and stores wait, as a loop can be rerolled only while they are whole. */
export const inlineCalls = inliner("inline", (call) => !isMaskedAccess(call.callee!));

/** Those of a loop that is only a fallback stay calls. */
export const inlineMaskedAccesses = inliner(
  "inline-masked",
  ({ callee, block }, { finishedLoops }) => isMaskedAccess(callee!) && !block.fn.isHidden && !finishedLoops.has(block),
);
