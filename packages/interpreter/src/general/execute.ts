// The general path: runs the current instruction on values of any type, as the Language Reference defines it. It is
// slow, and is the reference that the fast loop and the helpers are tested against.
import {
  checkMessage,
  Fault,
  type Instruction,
  isMarkerOp,
  laneBits,
  madeBy,
  NO_ATTRS,
  type Predicate,
  type Value,
} from "@phiddle/ir";
import type { BytecodeSite } from "../bytecode/code.ts";
import { hasLateFlags } from "../contracts/flags.ts";
import { pointerOf } from "../memory/memory.ts";
import type { State } from "../state.ts";
import { definedLane, type Lane, regroup, spreadPoison } from "../values/lanes.ts";
import { definedBits, load, runBulkOperation, runStore, startVarargs } from "./accesses.ts";
import { computeAddresses } from "./addresses.ts";
import { applyAttributes, innermostType } from "./attributes.ts";
import { call, leave } from "./calls.ts";
import { computeLanes, select, withoutSpecials } from "./lanewise.ts";
import { runMarker } from "./markers.ts";
import { MEMBER_OPS, moveMembers } from "./members.ts";
import { markLifetime, restoreStack, runAlloca } from "./stack.ts";
import { freezeLane } from "./undef.ts";

/** The fault of a check that a front end has added, such as that two sizes agree. */
export class FailedCheck extends Fault {
  /** The numbers that its message quotes. */
  readonly quoted: readonly bigint[];
  /** The values that held them. */
  readonly quotedValues: readonly Value[];
  /** Of its condition, if that is a comparison. */
  readonly predicate: Predicate | undefined;

  constructor(check: Instruction, quoted: readonly bigint[]) {
    super("ub", checkMessage(check.text, quoted));
    this.quoted = quoted;
    this.quotedValues = check.operands.slice(1);
    this.predicate = madeBy(check.operand(0), "icmp")?.predicate;
  }
}

/** What an instruction costs here, besides a tick for each lane. */
const TICKS = 16;

export function executeGenerally(state: State): void {
  const site = state.siteAt();
  const { inst } = site;
  state.ticks -= TICKS;
  if (site.task === "check") state.write(inst, checkedResult(state, inst));
  else if (inst.op === "call") return call(state, site);
  else if (inst.isTerminator) return terminate(state, site);
  else if (inst.type.kind === "void") perform(state, inst);
  else if (MEMBER_OPS.has(inst.op)) moveMembers(state, inst);
  else state.write(inst, compute(state, inst));
  state.pc = site.next;
}

function checkedResult(state: State, inst: Instruction): readonly Lane[] {
  let lanes = state.read(inst);
  if (hasLateFlags(inst)) lanes = lanes.map((lane) => withoutSpecials(state, inst, innermostType(inst.type), lane));
  return applyAttributes(state, lanes, inst.type, inst.attrs, () =>
    inst.op === "load" ? "the loaded value" : "the result of the call",
  );
}

function terminate(state: State, { inst, edges }: BytecodeSite): void {
  switch (inst.op) {
    case "ret":
      return leave(state, inst);
    case "br":
      state.pc = edges[definedBits(state.readScalar(inst.operand(0)), "branch on") ? 0 : 1]!;
      return;
    case "switch": {
      const bits = definedBits(state.readScalar(inst.operand(0)), "switch on");
      const match = inst.operands.findLastIndex((operand) => operand.kind === "int" && operand.value === bits);
      state.pc = edges[Math.max(0, match)]!;
      return;
    }
    case "trap":
    case "unsupported":
      throw new Fault(inst.op, inst.text);
    default:
      throw new Fault("ub", inst.text || "'unreachable' was reached");
  }
}

/** The instructions that have no result. */
function perform(state: State, inst: Instruction): void {
  const first = inst.operand(0);
  switch (inst.op) {
    case "store":
      return runStore(state, inst);
    case "memcpy":
    case "memmove":
    case "memset":
      return runBulkOperation(state, inst);
    case "lifetime.start":
    case "lifetime.end":
      return markLifetime(state, pointerOf(state.readScalar(inst.operands.at(-1)!)), inst.op === "lifetime.start");
    case "va_start":
      return startVarargs(state, state.readScalar(first));
    case "stackrestore":
      return restoreStack(state, state.readScalar(first));
    case "assume":
      return assume(state, inst);
    default:
      if (isMarkerOp(inst.op)) return runMarker(state, inst);
      throw new Error(`the interpreter was given '${inst.op}'`);
  }
}

function assume(state: State, inst: Instruction): void {
  inst.argAttrs.forEach((attrs, index) => {
    const operand = inst.operand(index);
    applyAttributes(state, state.read(operand), operand.type, attrs, () => "an operand of 'llvm.assume'");
  });
  const use = inst.text ? "a check depends on" : "the condition of 'llvm.assume' is";
  if (definedBits(state.readScalar(inst.operand(0)), use)) return;
  throw inst.text ? new FailedCheck(inst, quotedBy(state, inst)) : new Fault("ub", `${use} false`);
}

function quotedBy(state: State, check: Instruction): bigint[] {
  return check.operands.slice(1).map((quoted) => {
    return BigInt.asIntN(laneBits(quoted.type), definedBits(state.readScalar(quoted), "a check depends on"));
  });
}

function compute(state: State, inst: Instruction): readonly Lane[] {
  if (inst.op === "alloca") return [runAlloca(state, inst)];
  const operands = inst.operands.map((operand, index) => {
    const subject = (): string => `argument ${index + 1} of 'llvm.${inst.op}'`;
    return applyAttributes(state, state.read(operand), operand.type, inst.argAttrs[index] ?? NO_ATTRS, subject);
  });
  const [first = []] = operands;
  const { shapes } = state.code;
  switch (inst.op) {
    case "load":
      return load(state, first[0]!, inst.type, inst.align);
    case "getelementptr":
      return computeAddresses(state, inst, operands);
    case "stacksave":
      return [definedLane(BigInt(state.stack.length + 1))];
    case "select":
      return select(state, inst, operands);
    case "freeze": {
      const widths = shapes.of(inst.type).runs.flatMap(({ width, count }) => Array<number>(count).fill(width));
      return first.map((lane, at) => freezeLane(state, lane, widths[at]!));
    }
    case "bitcast": {
      const [from, to] = [inst.operand(0), inst].map((value) => shapes.of(value.type).runs[0]!);
      return from!.width === to!.width ? first : regroup(first, from!.width, to!.width, to!.count).map(spreadPoison);
    }
    default:
      return computeLanes(state, inst, operands);
  }
}
