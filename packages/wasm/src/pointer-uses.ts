// What a whole module does with pointers, which decides how they are passed and how many of their bits are kept.
import { Flag, isConstant, laneType, partsOf } from "@phiddle/ir";
import type { Constant, Instruction, IrFunction, Local, Module, Op, Type } from "@phiddle/ir";

const initialisersOf = (module: Module): Constant[] =>
  [...module.variables.values()].flatMap(({ initializer }) => initializer ?? []);

function withParts(roots: readonly Constant[]): Constant[] {
  const constants = new Set(roots);
  for (const constant of constants) {
    for (const part of partsOf(constant)) constants.add(part);
  }
  return [...constants];
}

/** The symbols that are used other than by a direct call. */
export function addressesTaken(module: Module): Set<string> {
  const operands = module.instructions().flatMap((inst) => inst.operands.slice(inst.op === "call" ? 1 : 0));
  const constants = withParts([...operands.filter(isConstant), ...initialisersOf(module)]);
  return new Set(constants.flatMap((constant) => (constant.kind === "symbol" ? constant.name : [])));
}

function holdsPointer(type: Type): boolean {
  if (type.kind === "struct") return type.fields.some(holdsPointer);
  return type.kind === "array" ? holdsPointer(type.element) : laneType(type).kind === "ptr";
}

/** Old C may call a function with other types than it has, and so pass any bits as a pointer. */
function mistakesPointer({ callee, operands, type }: Instruction): boolean {
  if (!callee?.hasBody) return false;
  const isMistaken = (received: Type, sent: Type | undefined): boolean => received.kind === "ptr" && sent !== received;
  const { params, returns } = callee.type;
  return isMistaken(type, returns) || params.some((param, index) => isMistaken(param, operands[index + 1]?.type));
}

function makesPointerOfNumber(inst: Instruction): boolean {
  if (inst.op === "getelementptr") return inst.operand(0).kind === "zero";
  return inst.op === "call" ? mistakesPointer(inst) : inst.op === "inttoptr";
}

/**
 * The pointers that may have high bits set: those that are loaded, and those from a `getelementptr` without `inbounds`.
 */
function doubtfulPointers(fn: IrFunction): Local[] {
  // Outside its `llvm` dialect, MLIR has no way to see a pointer's bits as anything but an address.
  if (fn.source?.values.every(({ type }) => type.kind !== "llvm")) return [];
  const isDoubtful = (inst: Instruction): boolean =>
    inst.op === "load" ? holdsPointer(inst.type) : inst.op === "getelementptr" && !inst.has(Flag.inbounds);
  const passedInMemory = fn.params.filter(({ type }) => type.kind !== "ptr" && holdsPointer(type));
  return [...passedInMemory, ...fn.instructions().filter(isDoubtful)];
}

const FORWARDING_OPS = new Set<Op>(["getelementptr", "phi", "select", "freeze"]);
const ACCESSING_OPS = new Set<Op>(["load", "memmove", "memcpy", "memset"]);

/** Whether any of the pointers is used as more than an address, for which the low 32 bits are enough. */
function areBitsSeen(pointers: readonly Local[]): boolean {
  const reached = new Set(pointers);
  for (const pointer of reached) {
    for (const user of pointer.users) {
      const isAccess = ACCESSING_OPS.has(user.op) || (user.op === "store" && user.operand(0) !== pointer);
      if (FORWARDING_OPS.has(user.op)) reached.add(user);
      else if (!isAccess) return true;
    }
  }
  return false;
}

/** Whether a pointer may hold more than 32 bits where that makes a difference. */
export function mayHaveLongPointers(module: Module): boolean {
  if (module.layout.pointerSize !== 8) return false;
  if (module.instructions().some(makesPointerOfNumber)) return true;
  return areBitsSeen(module.definitions().flatMap(doubtfulPointers));
}
