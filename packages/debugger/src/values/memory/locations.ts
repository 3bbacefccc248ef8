// Where a variable of the source is, at one place in a function. This is LLVM's LiveDebugValues, asked backwards from that
// place: a `#dbg_value` is current if it, or one just like it, is the last for its bits on every path there. Its operands
// cannot then have been computed anew, as the path through their first computation would lack it.
import type { Allocation, Lane } from "@phiddle/interpreter";
import {
  type Block,
  type DebugRecord,
  type DebugVariable,
  type Instruction,
  isAggregate,
  isLocal,
  isSameConstant,
  laneType,
  type Value,
} from "@phiddle/ir";
import {
  type Absence,
  absentPiece,
  type Datum,
  lanePiece,
  OPTIMISED_OUT,
  type PausedMemory,
  type Piece,
  withLength,
} from "./data.ts";
import { evaluate, notEvaluated, type StackEntry } from "./expressions.ts";

const NOT_CURRENT: Absence = "no current value";

const isSameValue = (a: Value, b: Value): boolean => (isLocal(a) || isLocal(b) ? a === b : isSameConstant(a, b));

function isSameLocation(a: DebugRecord, b: DebugRecord): boolean {
  if (a.start !== b.start || a.end !== b.end || a.operands?.length !== b.operands?.length) return false;
  if (JSON.stringify(a.expression) !== JSON.stringify(b.expression)) return false;
  return (a.operands ?? []).every((operand, index) => isSameValue(operand, b.operands![index]!));
}

/** Of the records that overlap a fragment, the one that every path agrees on. */
function reaching(records: readonly DebugRecord[], current: Instruction): DebugRecord | undefined {
  const own = records.findLast(({ block, position }) => block === current.block && position < current.origin!.start);
  if (own) return own;
  const lastIn = new Map<Block, DebugRecord>(records.map((record) => [record.block, record]));
  const blocks = new Set(current.block.predecessors);
  let found: DebugRecord | undefined;
  for (const block of blocks) {
    const last = lastIn.get(block);
    if (last ? !isSameLocation(last, (found ??= last)) : block === block.fn.entry) return undefined;
    if (!last) for (const predecessor of block.predecessors) blocks.add(predecessor);
  }
  return found;
}

/** No two overlap. */
function currentRecords({ records }: DebugVariable, current: Instruction): DebugRecord[] {
  const declared = records.filter(({ kind }) => kind === "address");
  const fragments = new Map((declared.length > 0 ? declared : records).map((it) => [`${it.start} ${it.end}`, it]));
  if (declared.length > 0) return [...fragments.values()];
  return [...fragments.values()].flatMap(({ start, end }) => {
    const overlapping = records.filter((record) => record.start < end && record.end > start);
    const found = reaching(overlapping, current);
    return found?.start === start && found.end === end ? [found] : [];
  });
}

export interface PausedFrame {
  readonly memory: PausedMemory;
  /** The instruction of the source that runs next, or in an outer call the one in progress. */
  readonly current: Instruction;
  /** Whether the last step was this call's. */
  readonly isInnermost: boolean;
  /** `undefined` unless the call still holds it. */
  lanesOf(value: Value): readonly Lane[] | undefined;
}

interface Located {
  readonly pieces: readonly Piece[];
  /** The memory that the bits are in, and where. */
  readonly home?: { readonly allocation: Allocation; readonly address: number };
}

function loadPointer(memory: PausedMemory, address: Lane): StackEntry | undefined {
  const allocation = memory.targetOf(address);
  const width = 8 * memory.state.code.module.layout.pointerSize;
  const lane = allocation && memory.piece(allocation, Number(address.bits)).read(0, width);
  return typeof lane === "object" ? { lane, width } : undefined;
}

function locate(record: DebugRecord, frame: PausedFrame): Located | Absence {
  const { kind, start, end, operands, expression, block, position } = record;
  const { memory, current } = frame;
  if (!operands) return OPTIMISED_OUT;
  if (operands.some(({ type }) => isAggregate(type))) return notEvaluated("an aggregate in a register");
  const entries: StackEntry[][] = [];
  for (const operand of operands) {
    const lanes = frame.lanesOf(operand);
    if (!lanes) return kind === "address" ? "not allocated yet" : NOT_CURRENT;
    const width = memory.state.code.module.layout.bitSize(laneType(operand.type));
    entries.push(lanes.map((lane) => ({ lane, width })));
  }

  const isJustBefore = position < current.origin!.start && position >= (current.previous?.origin?.start ?? 0);
  const isNew = frame.isInnermost && block === current.block && isJustBefore;
  const inRegisters = (lanes: readonly StackEntry[]): Located => ({
    pieces: lanes.map(({ lane, width }, index) => {
      const from = start + index * width;
      // An `i1` stands for a whole byte.
      return lanePiece(from, Math.min(end, from + (lanes.length === 1 && width === 1 ? 8 : width)), lane, isNew);
    }),
  });
  if (kind === "value" && expression.length === 0) return inRegisters(entries[0] ?? []);
  if (entries.some(({ length }) => length !== 1)) return notEvaluated("an expression on a vector");

  // The last operation of a value's expression says whether the rest computes the value or its address.
  const last = kind === "value" ? expression.at(-1)!.name : undefined;
  if (last && last !== "DW_OP_stack_value" && last !== "DW_OP_deref") return notEvaluated(last);
  const result = evaluate(last ? expression.slice(0, -1) : expression, entries.flat(), (at) => loadPointer(memory, at));
  if (typeof result === "string") return result;
  if (last === "DW_OP_stack_value") return inRegisters([result]);
  const allocation = result.lane.taint ? undefined : memory.state.memory.allocations.get(result.lane.provenance);
  if (!allocation) return "at an invalid address";
  const address = Number(result.lane.bits);
  return { pieces: [memory.piece(allocation, address, start, end)], home: { allocation, address } };
}

/** With the allocation that it fills, if it does. */
export function locateVariable(variable: DebugVariable, frame: PausedFrame): { datum: Datum; fills?: Allocation } {
  const located = currentRecords(variable, frame.current).map((record): Located => {
    const found = locate(record, frame);
    return typeof found === "string" ? { pieces: [absentPiece(record.start, record.end, found)] } : found;
  });
  const pieces = located.length > 0 ? located.flatMap((each) => each.pieces) : [absentPiece(0, Infinity, NOT_CURRENT)];
  const home = located.length === 1 && pieces[0]?.start === 0 ? located[0]!.home : undefined;
  const fills = home && home.address === home.allocation.start ? home.allocation : undefined;
  const type = fills ? withLength(variable.type, fills.size) : variable.type;
  return { datum: { type, pieces, offset: 0 }, fills: fills && 8 * fills.size === type.bits ? fills : undefined };
}
