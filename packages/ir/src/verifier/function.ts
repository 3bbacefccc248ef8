// Whether a function is valid SSA: whole blocks, right types, phis that match their edges, and dominated uses.
import { dominatorsOf } from "../analysis/dominators.ts";
import { isConstant, isSameConstant } from "../constants.ts";
import type { Diagnostic, Note, Origin } from "../diagnostics.ts";
import type { Block, Instruction, IrFunction, Value } from "../module.ts";
import { intrinsicProblem } from "../prepare/intrinsics/verify.ts";
import { localText, nameText, typeText, VOID } from "../types.ts";
import { typeProblem } from "./types.ts";

const PADS = new Set(["landingpad", "catchswitch", "cleanuppad"]);

const quoted = ({ name, id }: { name: string | undefined; id: number }): string => `'${localText(name ?? `.${id}`)}'`;

function error(message: string, origin: Origin | undefined, notes?: readonly Note[]): Diagnostic {
  return { severity: "error", message, origin, notes };
}

/** At most one error, as later ones tend to follow from the first; and a warning if the entry is branched to. */
export function verifyFunction(fn: IrFunction): Diagnostic[] {
  if (!fn.hasBody) return [];
  const problem = checkParams(fn) ?? checkStructure(fn) ?? checkInstructions(fn);
  if (problem) return [problem];
  const [predecessor] = fn.entry.predecessors;
  if (!predecessor) return [];
  const message = `LLVM allows no branch to the entry block, ${quoted(fn.entry)}; it runs here as written`;
  return [{ severity: "warning", message, origin: predecessor.terminator.origin }];
}

/** Engines copy what such a parameter points at. */
function checkParams({ params }: IrFunction): Diagnostic | undefined {
  const param = params.find(({ type, attrs }) => attrs.byval && type.kind !== "ptr");
  return param && error(`only a pointer can be 'byval', but this is ${typeText(param.type)}`, param.origin);
}

function hasRightTargetCount({ op, operands, targets }: Instruction): boolean {
  if (op === "br") return targets.length === operands.length + 1 && targets.length <= 2;
  if (op === "switch" || op === "phi") return targets.length === operands.length;
  return op !== "invoke" || targets.length === 2;
}

/** What must hold before dominators can be computed. */
function checkStructure(fn: IrFunction): Diagnostic | undefined {
  const placed = Array<Block | undefined>(fn.blockCount);
  for (const block of fn.blocks) placed[block.id] = block;
  for (const block of fn.blocks) {
    if (!block.isFinished) return error(`${quoted(block)} does not end with a terminator`, block.last?.origin);
    for (let inst = block.first; inst; inst = inst.next) {
      if (inst.isTerminator && inst.next) return error(`'${inst.op}' must be the last of its block`, inst.origin);
      if (inst.op === "phi" && inst.previous && inst.previous.op !== "phi") {
        return error("a 'phi' must come before all other instructions of its block", inst.origin);
      }
      if (!hasRightTargetCount(inst)) return error(`'${inst.op}' has the wrong number of blocks`, inst.origin);
      for (const target of inst.targets) {
        if (placed[target.id] !== target) {
          return error(`${quoted(target)} is not a block of this function`, inst.origin);
        }
      }
    }
  }
  return undefined;
}

function checkInstructions(fn: IrFunction): Diagnostic | undefined {
  const isPassed = new Uint8Array(fn.valueCount);
  for (const block of fn.blocks) {
    for (let inst = block.first; inst; inst = inst.next) {
      const problem = typeProblem(inst) ?? placeProblem(inst, fn);
      if (problem) return error(problem, inst.origin);
      for (let index = 0; index < inst.operands.length; index++) {
        const misuse = checkUse(inst, index, isPassed);
        if (misuse) return misuse;
      }
      isPassed[inst.id] = 1;
    }
  }
  return undefined;
}

/** What is wrong with an instruction, given where it stands. */
function placeProblem(inst: Instruction, fn: IrFunction): string | undefined {
  if (inst.op === "phi") return phiProblem(inst);
  if (inst.op === "call") return intrinsicProblem(inst);
  if (inst.op === "invoke" && !PADS.has(inst.target(1).firstAfterPhis!.op)) {
    return `${quoted(inst.target(1))} must start with a 'landingpad', as this 'invoke' unwinds to it`;
  }
  if (inst.op !== "ret") return undefined;
  const type = inst.operands[0]?.type ?? VOID;
  if (type === fn.type.returns) return undefined;
  return `'@${nameText(fn.name)}' returns ${typeText(fn.type.returns)}, but this 'ret' gives ${typeText(type)}`;
}

function isSameValue(a: Value, b: Value): boolean {
  return a === b || (isConstant(a) && isConstant(b) && isSameConstant(a, b));
}

/** A fast path for the usual phi, which has two distinct predecessors. */
function joinsTwoBlocks({ targets, block: { predecessors } }: Instruction): boolean {
  if (targets.length !== 2 || predecessors.length !== 2 || targets[0] === targets[1]) return false;
  return predecessors.includes(targets[0]!) && predecessors.includes(targets[1]!);
}

function phiProblem(phi: Instruction): string | undefined {
  if (joinsTwoBlocks(phi)) return undefined;
  const { block } = phi;
  const unmatched = new Map<Block, number>();
  for (const from of block.predecessors) unmatched.set(from, (unmatched.get(from) ?? 0) + 1);
  const values = new Map<Block, Value>();
  for (const [index, from] of phi.targets.entries()) {
    const edges = unmatched.get(from);
    if (edges === undefined) return `this 'phi' lists ${quoted(from)}, which does not branch to ${quoted(block)}`;
    const value = phi.operand(index);
    if (!isSameValue(values.get(from) ?? value, value)) {
      return `this 'phi' has two different values for ${quoted(from)}`;
    }
    if (edges === 0) return `this 'phi' lists ${quoted(from)} more often than that branches to ${quoted(block)}`;
    values.set(from, value);
    unmatched.set(from, edges - 1);
  }
  for (const [from, edges] of unmatched) {
    if (edges === 0) continue;
    if (values.has(from)) return `this 'phi' needs one entry for each edge from ${quoted(from)}`;
    return `this 'phi' has no value for ${quoted(from)}, which branches to ${quoted(block)}`;
  }
  return undefined;
}

function checkUse(user: Instruction, index: number, isPassed: Uint8Array): Diagnostic | undefined {
  const { fn } = user.block;
  const value = user.operand(index);
  if (value.kind === "param" && fn.params[value.id] !== value) {
    return error(`${quoted(value)} is a parameter of another function`, user.origin);
  }
  if (value.kind !== "instruction") return undefined;
  if (value.block?.fn !== fn || value.isErased) return error(`${quoted(value)} is not in this function`, user.origin);
  const problem = dominanceProblem(value, user, index, isPassed);
  if (!problem) return undefined;
  const notes = value === user ? [] : [{ message: `${quoted(value)} is defined here`, origin: value.origin }];
  return error(`${quoted(value)} ${problem}`, user.origin, notes);
}

/** A phi uses its value at the end of the incoming block. As in LLVM, unreachable code may use anything. */
function dominanceProblem(
  value: Instruction,
  user: Instruction,
  index: number,
  isPassed: Uint8Array,
): string | undefined {
  const isPhi = user.op === "phi";
  const place = isPhi ? user.target(index) : user.block;
  const isPlainlyAbove = place === value.block ? isPhi || isPassed[value.id] : value.block === place.fn.entry;
  if (isPlainlyAbove && value.op !== "invoke") return undefined;
  const dominators = dominatorsOf(place.fn);
  if (!dominators.isReachable(place)) return undefined;
  if (value === user && !isPhi) return "uses itself, which only a 'phi' may do";
  if (place === value.block && !isPhi) return "is used before it is defined";
  if (value.op === "invoke") {
    const normal = value.target(0);
    const isOnEdge = place === value.block && user.block === normal;
    return isOnEdge || dominators.dominates(normal, place) ? undefined : "has no value where its 'invoke' unwinds";
  }
  if (dominators.dominates(value.block, place)) return undefined;
  return `is not defined on every path to ${isPhi ? `the end of ${quoted(place)}` : "this use"}`;
}
