// What a whole module does with pointers, which decides how they are passed and how many of their bits are kept.
import { isConstant, laneType, partsOf } from "@phiddle/ir";
import type { Constant, Instruction, Module, Type } from "@phiddle/ir";

const instructionsOf = (module: Module): Instruction[] => module.definitions().flatMap((fn) => fn.instructions());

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
  const operands = instructionsOf(module).flatMap((inst) => inst.operands.slice(inst.op === "call" ? 1 : 0));
  const constants = withParts([...operands.filter(isConstant), ...initialisersOf(module)]);
  return new Set(constants.flatMap((constant) => (constant.kind === "symbol" ? constant.name : [])));
}

function holds(type: Type, isWanted: (scalar: Type) => boolean): boolean {
  if (type.kind === "struct") return type.fields.some((field) => holds(field, isWanted));
  return type.kind === "array" ? holds(type.element, isWanted) : isWanted(laneType(type));
}

const isPointer = (type: Type): boolean => type.kind === "ptr";
const isLong = (type: Type): boolean => type.kind === "int" && type.bits > 32;

function makesPointerOfInteger(inst: Instruction): boolean {
  if (inst.op === "getelementptr") return inst.operand(0).kind === "zero";
  if (inst.op !== "call") return inst.op === "inttoptr";
  const params = inst.callee?.hasBody ? inst.callee.type.params : [];
  return params.some((param, index) => isPointer(param) && inst.operands[index + 1]?.type.kind === "int");
}

/** Whether an initialiser's part may have upper bits that no address has. */
const isLongConstant = (constant: Constant): boolean =>
  constant.kind === "int" && BigInt.asIntN(constant.type.bits, constant.value) !== BigInt.asIntN(32, constant.value);

/** Whether a pointer may hold more than 32 bits: an integer is made into one, or is put where one may be loaded. */
export function mayHaveLongPointers(module: Module): boolean {
  if (module.layout.pointerSize !== 8) return false;
  const instructions = instructionsOf(module);
  if (instructions.some(makesPointerOfInteger)) return true;
  if (!instructions.some((inst) => inst.op === "load" && holds(inst.type, isPointer))) return false;
  return (
    instructions.some((inst) => inst.op === "store" && holds(inst.operand(0).type, isLong)) ||
    withParts(initialisersOf(module)).some(isLongConstant)
  );
}
