// A function between the stages: WebAssembly instructions as nodes that name their operands, in a control-flow graph.
// A block lists only its effects. Any other node exists if something needs it, so selection may leave spare ones behind.
import type { Origin } from "@phiddle/ir";
import type { Signature, ValueType } from "./opcodes.ts";

const NONE: readonly never[] = [];

export class Node {
  /**
   * The name of an opcode, or `const`, `variable`, `select`, `call`, `call_indirect`, `global.get`, `global.set`,
   * `memory.copy`, `memory.fill` or `stop_if`. A variable is a parameter, or is set by the copies on edges.
   */
  readonly op: string;
  readonly type: ValueType | undefined;
  readonly args: readonly Node[];
  /** Constants and variables stand in no block. */
  block: MachineBlock | undefined = undefined;
  /** Sorts the nodes of a block. */
  order = 0;
  /** For what reads memory or a global: how many effects of its block come before it. */
  epoch: number | undefined = undefined;

  origin: Origin | undefined = undefined;

  /** The bits of a constant. */
  bits = 0n;
  /** The offset of a memory access, or the site of `stop_if`. */
  offset = 0;
  lanes: readonly number[] = NONE;
  /** The function or global that it names. */
  symbol = "";
  signature: Signature | undefined = undefined;

  /** For a pointer that came from 64 bits, all of them, so that storing or converting it loses none. */
  whole: Node | undefined = undefined;
  /** For a splat, what is in each lane. */
  scalar: Node | undefined = undefined;

  /** What `stackify` finds. */
  uses = 0;
  user: Node | MachineBlock | undefined = undefined;
  isInlined = false;
  /** What `assignLocals` finds. */
  local = -1;

  constructor(op: string, type: ValueType | undefined, args: readonly Node[] = NONE) {
    this.op = op;
    this.type = type;
    this.args = args;
  }

  get isConstant(): boolean {
    return this.op === "const";
  }
}

export interface Copy {
  readonly variable: Node;
  readonly value: Node;
}

export interface Edge {
  target: MachineBlock;
  /** They happen all at once. */
  copies: Copy[];
}

/** A `branch` has its true edge first. A `table` has its default last, and no copies. */
export interface Exit {
  readonly kind: "jump" | "branch" | "table" | "return" | "unreachable";
  readonly operand?: Node;
  readonly edges: readonly Edge[];
}

export class MachineBlock {
  readonly effects: Node[] = [];
  exit: Exit = { kind: "unreachable", edges: NONE };
  exitOrigin: Origin | undefined = undefined;
  /** From `stackify`: the roots of its expression trees, in order. */
  statements: Node[] = [];
}

export interface MachineFunction {
  readonly signature: Signature;
  readonly params: readonly Node[];
  /** No edge leads to it. */
  readonly entry: MachineBlock;
}

export const edgeTo = (target: MachineBlock, copies: Copy[] = []): Edge => ({ target, copies });
export const variable = (type: ValueType): Node => new Node("variable", type);
