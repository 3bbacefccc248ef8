// A function between the stages: WebAssembly instructions as nodes that name their operands, in a control-flow graph. A
// block lists only its effects. Any other node exists if something needs it, so selection may leave spare ones behind.
import type { Origin } from "@phiddle/ir";
import type { ValueType, WasmSignature } from "./opcodes.ts";

const NONE: readonly never[] = [];

export class MachineNode {
  /**
   * The name of an opcode, or `const`, `variable`, `select`, `call`, `call_indirect`, `global.get`, `global.set`,
   * `memory.size`, `memory.copy`, `memory.fill` or `stop_if`. A variable is a parameter, or is set by the copies on
   * edges.
   */
  readonly op: string;
  readonly type: ValueType | undefined;
  readonly args: readonly MachineNode[];
  /** Constants and variables stand in no block. */
  block: MachineBlock | undefined = undefined;
  /** Sorts the nodes of a block. */
  order = 0;
  /** For a read of memory or a global: how many effects of its block come before it. It may not move past another. */
  epoch: number | undefined = undefined;

  origin: Origin | undefined = undefined;

  /** The bits of a constant. */
  bits = 0n;
  /** The offset of a memory access, or the site of `stop_if`. */
  offset = 0;
  lanes: readonly number[] = NONE;
  /** The function or global that it names. */
  symbol = "";
  signature: WasmSignature | undefined = undefined;

  /** For a pointer that came from 64 bits, all of them, so that storing or converting it loses none. */
  whole: MachineNode | undefined = undefined;
  /** For a splat, what is in each lane. */
  scalar: MachineNode | undefined = undefined;

  /** What `stackify` finds. */
  uses = 0;
  user: MachineNode | MachineBlock | undefined = undefined;
  isInlined = false;
  /** What `assignLocals` finds. */
  local = -1;

  constructor(op: string, type: ValueType | undefined, args: readonly MachineNode[] = NONE) {
    this.op = op;
    this.type = type;
    this.args = args;
  }

  get isConstant(): boolean {
    return this.op === "const";
  }
}

export interface Copy {
  readonly variable: MachineNode;
  readonly value: MachineNode;
}

export interface MachineEdge {
  target: MachineBlock;
  /** They happen all at once. */
  copies: Copy[];
}

/** A `branch` has its true edge first. A `table` has its default last, and no copies. */
export interface BlockExit {
  readonly kind: "jump" | "branch" | "table" | "return" | "unreachable";
  readonly operand?: MachineNode;
  readonly edges: readonly MachineEdge[];
}

export class MachineBlock {
  readonly effects: MachineNode[] = [];
  exit: BlockExit = { kind: "unreachable", edges: NONE };
  exitOrigin: Origin | undefined = undefined;
  /** From `stackify`: the roots of its expression trees, in order. */
  statements: MachineNode[] = [];
}

export interface MachineFunction {
  readonly signature: WasmSignature;
  readonly params: readonly MachineNode[];
  /** No edge leads to it. */
  readonly entry: MachineBlock;
}

export const edgeTo = (target: MachineBlock, copies: Copy[] = []): MachineEdge => ({ target, copies });
export const variable = (type: ValueType): MachineNode => new MachineNode("variable", type);
