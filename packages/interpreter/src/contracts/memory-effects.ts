// Memory effects and capture analysis: a conservative summary of what a function may do through each pointer parameter,
// and to other memory. An attribute that the summary proves needs no monitor, and it proves most of those that a
// compiler inferred.
//
//   define i32 @f(ptr readonly %p) { %x = load i32, ptr %p ... }      %p is only read, so `readonly` is proved
//
// The analysis is local and flow-insensitive. It trusts each callee's attributes, since those are proved or monitored
// in their turn.
import {
  type Attributes,
  type Capture,
  Flag,
  FnAttr,
  gepTerms,
  type Instruction,
  type IrFunction,
  type Local,
  NO_ATTRS,
  type Param,
  type Type,
  uniformInt,
  type Value,
} from "@phiddle/ir";

/** What is done through a pointer. One that is captured or returned may be read later, and `forWriting` written too. */
export const Use = {
  read: 1 << 0,
  write: 1 << 1,
  free: 1 << 2,
  capture: 1 << 3,
  captureForWriting: 1 << 4,
  result: 1 << 5,
  resultForWriting: 1 << 6,
  /** For a call rather than a pointer: it has a side effect outside memory, such as output. */
  effect: 1 << 7,
} as const;

export const ACCESS = Use.read | Use.write;
const CAPTURE = Use.capture | Use.captureForWriting;
const RESULT = Use.result | Use.resultForWriting;
const ANY_USE = ACCESS | Use.free | CAPTURE | RESULT;
const ANY_OTHER_USE = ACCESS | Use.free | Use.effect;

export interface MemoryEffects {
  /** A mask of `Use` for each parameter. */
  readonly params: readonly number[];
  /** Of memory that is neither the arguments' nor the call's own. */
  readonly other: number;
}

export function holdsPointers(type: Type): boolean {
  if (type.kind === "struct") return type.fields.some(holdsPointers);
  return type.kind === "array" || type.kind === "vector" ? holdsPointers(type.element) : type.kind === "ptr";
}

const unless = (condition: unknown, uses: number): number => (condition ? uses : 0);

function forbiddenByCapture(capture: Capture | undefined, any: number, forWriting: number): number {
  return capture === "none" ? any : unless(capture === "read", forWriting);
}

/** The uses of an argument that its attributes, and those of the function, rule out. */
export function forbiddenUses({ access, nofree, captures }: Attributes, fnAttrs: number): number {
  return (
    unless(access === "none" || access === "write" || fnAttrs & FnAttr.noArgumentRead, Use.read) |
    unless(access === "none" || access === "read" || fnAttrs & FnAttr.noArgumentWrite, Use.write | Use.free) |
    unless(nofree || fnAttrs & FnAttr.noFree, Use.free) |
    forbiddenByCapture(captures?.otherwise, CAPTURE, Use.captureForWriting) |
    forbiddenByCapture(captures?.byResult, RESULT, Use.resultForWriting)
  );
}

export function forbiddenOtherUses(fnAttrs: number): number {
  return (
    unless(fnAttrs & FnAttr.noOtherRead, Use.read) |
    unless(fnAttrs & FnAttr.noOtherWrite, Use.write | Use.free) |
    unless(fnAttrs & FnAttr.noFree, Use.free) |
    unless(fnAttrs & FnAttr.noInaccessibleWrite, Use.effect)
  );
}

export const fnAttrsOf = (callee: IrFunction | undefined, call: Instruction | undefined): number =>
  (callee?.returnAttrs.fnAttrs ?? 0) | (call?.attrs.fnAttrs ?? 0);

function effectsOfCall(call: Instruction): MemoryEffects {
  const { callee } = call;
  const fnAttrs = fnAttrsOf(callee, call);
  // Either has no effects to count: a `noreturn` call, such as a panic, ends the run.
  const isIdle = callee?.effect === "pure" || fnAttrs & FnAttr.noReturn;
  const known = callee?.isHidden ? memoryEffectsOf(callee) : undefined;
  const params = call.operands.slice(1).map((_, index) => {
    const stated = [callee?.params[index]?.attrs ?? NO_ATTRS, call.argAttrs[index] ?? NO_ATTRS];
    if (stated.some(({ byval }) => byval)) return Use.read;
    const uses = known?.params[index] ?? (isIdle ? 0 : ANY_USE);
    return uses & ~forbiddenUses(stated[0]!, fnAttrs) & ~forbiddenUses(stated[1]!, fnAttrs);
  });
  return { params, other: (known?.other ?? (isIdle ? 0 : ANY_OTHER_USE)) & ~forbiddenOtherUses(fnAttrs) };
}

/** What an instruction does with each operand. `result` says that its own result may be based on the operand. */
function operandUses(inst: Instruction): readonly number[] {
  switch (inst.op) {
    case "load":
      return [Use.read];
    case "store":
      return [CAPTURE, Use.write];
    case "memcpy":
    case "memmove":
      return [Use.write, Use.read];
    case "memset":
    case "va_start":
      return [Use.write];
    case "call":
      return [0, ...effectsOfCall(inst).params];
    default:
      return inst.operands.map(() => RESULT);
  }
}

/** Follows pointers through all the values derived from them, and collects their uses. */
function trace(roots: readonly Local[]): { uses: number; derived: ReadonlySet<Value> } {
  const derived = new Set<Local>(roots);
  let uses = 0;
  for (const value of derived) {
    for (const user of value.users) {
      const use = operandUses(user).reduce((all, each, at) => all | unless(user.operands[at] === value, each), 0);
      if (user.op === "ret") uses |= RESULT;
      else if (use & RESULT && holdsPointers(user.type)) derived.add(user);
      uses |= use & ~RESULT;
    }
  }
  // A captured copy may be loaded again, and then used in any way that its rights allow.
  if (uses & Use.capture) uses |= uses & Use.captureForWriting ? ANY_USE : Use.read | Use.result;
  return { uses, derived };
}

/** The pointers that may lead to other memory than the arguments' and the call's own. */
function foreignPointers(fn: IrFunction, instructions: readonly Instruction[]): (pointer: Value) => boolean {
  const isForeignConstant = (value: Value): boolean => {
    if (value.kind === "list") return value.elements.some(isForeignConstant);
    return value.kind === "symbol" && fn.module.variables.get(value.name)?.isConstant === false;
  };
  const isSource = (inst: Instruction): boolean => {
    if (inst.op === "call") return !inst.attrs.noalias && !inst.callee?.returnAttrs.noalias;
    return inst.op === "load" || inst.op === "inttoptr" || inst.operands.some(isForeignConstant);
  };
  const { derived } = trace(instructions.filter((inst) => holdsPointers(inst.type) && isSource(inst)));
  return (pointer) => derived.has(pointer) || isForeignConstant(pointer);
}

function summarise(fn: IrFunction): MemoryEffects {
  const instructions = fn.instructions();
  const isForeign = foreignPointers(fn, instructions);
  let other = 0;
  for (const inst of instructions) {
    if (inst.op === "call") other |= effectsOfCall(inst).other;
    operandUses(inst).forEach((use, at) => (other |= unless(isForeign(inst.operand(at)), use & ANY_OTHER_USE)));
  }
  const usesOf = (param: Param): number => (holdsPointers(param.type) ? trace([param]).uses : 0);
  return { params: fn.params.map(usesOf), other };
}

const summaries = new WeakMap<IrFunction, MemoryEffects>();

/** Of a function with a body. */
export function memoryEffectsOf(fn: IrFunction): MemoryEffects {
  if (!summaries.has(fn)) {
    // A conservative placeholder, for a hidden function that calls itself.
    summaries.set(fn, { params: fn.params.map(() => ANY_USE), other: ANY_OTHER_USE });
    summaries.set(fn, summarise(fn));
  }
  return summaries.get(fn)!;
}

const stackTraces = new WeakMap<IrFunction, ReturnType<typeof trace>>();

/** Whether the callee could get at the caller's own stack. */
export function mayReachStack(call: Instruction): boolean {
  const { fn } = call.block;
  if (!stackTraces.has(fn)) {
    const allocas = fn.instructions().filter(({ op }) => op === "alloca");
    stackTraces.set(fn, trace([...fn.params.filter(({ attrs }) => attrs.byval), ...allocas]));
  }
  const { uses, derived } = stackTraces.get(fn)!;
  return (uses & Use.capture) !== 0 || call.operands.some((operand) => derived.has(operand));
}

/** The offset from its base of a `getelementptr`, or NaN if that is not constant. */
function constantOffset(gep: Instruction): number {
  const terms = gepTerms(gep, gep.block.fn.module.layout);
  return terms.reduce(
    (sum, term) => sum + ("offset" in term ? term.offset : Number(uniformInt(term.index)) * term.stride),
    0,
  );
}

/** Whether the entry block writes all of the ranges before it does anything else with the pointer. */
export function initialisesAtOnce(
  fn: IrFunction,
  param: Param,
  ranges: NonNullable<Attributes["initializes"]>,
): boolean {
  const offsets = new Map<Value, number>([[param, 0]]);
  const written: [number, number][] = [];
  for (const inst of fn.entry.instructions()) {
    const [pointer, ...others] = inst.operands.filter((operand) => offsets.has(operand));
    if (!pointer) continue;
    const start = offsets.get(pointer)!;
    const isWrite = operandUses(inst)[inst.operands.indexOf(pointer)] === Use.write && inst.op !== "call";
    if (inst.op === "getelementptr") offsets.set(inst, start + constantOffset(inst));
    else if (!isWrite || others.length > 0 || inst.flags & (Flag.volatile | Flag.atomic)) break;
    else if (inst.op === "store") written.push([start, start + fn.module.layout.storeSize(inst.operand(0).type)]);
    else written.push([start, start + Number(inst.operands[2] && uniformInt(inst.operands[2]))]);
  }
  const known = written.filter(([, end]) => !Number.isNaN(end)).toSorted(([a], [b]) => a - b);
  const reachFrom = (low: number): number =>
    known.reduce((at, [start, end]) => (start <= at && end > at ? end : at), low);
  return ranges.every(([low, high]) => reachFrom(low) >= high);
}
