// A function's entry in the code section.
import type { Origin } from "@phiddle/ir";
import { i32 } from "../machine/code.ts";
import type { Copy, MachineBlock, MachineEdge, MachineNode } from "../machine/graph.ts";
import { MISCELLANEOUS, OPCODES, type ValueType, type WasmSignature, WIDTH } from "../machine/opcodes.ts";
import { blocksOf, type StructuredStep } from "../structure.ts";
import { SITE } from "../symbols.ts";
import { ByteWriter } from "./bytes.ts";

/** The module's index spaces. */
export interface Indices {
  function(name: string): number;
  global(name: string): number;
  type(signature: WasmSignature): number;
}

/**
 * If one is given, each instruction that has an origin is preceded by a `nop`, and its origin is appended here. That
 * maps the disassembly to the source.
 */
export type OriginTrail = Origin[];

const Byte = {
  unreachable: 0x00,
  nop: 0x01,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  drop: 0x1a,
  select: 0x1b,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  memorySize: 0x3f,
  noResult: 0x40,
  eqz: 0x45,
  miscellaneous: 0xfc,
  simd: 0xfd,
} as const;

const CONST_BYTES = { i32: [0x41], i64: [0x42], f32: [0x43], f64: [0x44], v128: [Byte.simd, 0x0c] };

const realCopies = (edge: MachineEdge): Copy[] =>
  edge.copies.filter(({ variable, value }) => variable.local !== value.local);

export class BodyEncoder {
  readonly out = new ByteWriter();
  usesSimd = false;
  readonly #indices: Indices;
  readonly #trail: OriginTrail | undefined;
  /** How many scopes lie around the one that leads to each block. */
  readonly #labels = new Map<MachineBlock, number>();
  #depth = 0;
  #lastSet = { local: -1, start: 0, end: 0 };

  constructor(locals: readonly ValueType[], steps: readonly StructuredStep[], indices: Indices, trail?: OriginTrail) {
    this.#trail = trail;
    this.#indices = indices;
    this.out.list(locals, (type) => this.out.byte(1).type(type));
    const blocks = blocksOf(steps);
    let position = 0;
    for (const step of steps) {
      if (step.kind === "code") {
        for (const node of step.block.statements) this.#statement(node);
        this.#exit(step.block, blocks[++position]);
      } else if (step.kind === "open") {
        this.#labels.set(step.scope.target, this.#depth);
        this.#open(step.scope.kind === "block" ? Byte.block : Byte.loop);
      } else {
        this.#close();
      }
    }
    if (steps.at(-1)!.kind === "close") this.out.byte(Byte.unreachable);
    this.out.byte(Byte.end);
  }

  #open(kind: number): void {
    this.out.byte(kind).byte(Byte.noResult);
    this.#depth++;
  }

  #close(): void {
    this.out.byte(Byte.end);
    this.#depth--;
  }

  #label(target: MachineBlock): void {
    this.out.unsigned(this.#depth - 1 - this.#labels.get(target)!);
  }

  #mark(origin: Origin | undefined): void {
    if (!this.#trail || !origin) return;
    this.#trail.push(origin);
    this.out.byte(Byte.nop);
  }

  #exit({ exit, exitOrigin }: MachineBlock, next: MachineBlock | undefined): void {
    const { kind, operand, edges } = exit;
    if (operand) this.#value(operand);
    if (kind !== "jump") this.#mark(exitOrigin);
    switch (kind) {
      case "jump":
        return this.#follow(edges[0]!, next);
      case "branch":
        return this.#branch(edges[0]!, edges[1]!, next);
      case "table":
        this.out.byte(Byte.brTable).unsigned(edges.length - 1);
        return edges.forEach((edge) => this.#label(edge.target));
      case "return":
      case "unreachable":
        this.out.byte(Byte[kind]);
    }
  }

  #branch(whenTrue: MachineEdge, whenFalse: MachineEdge, next: MachineBlock | undefined): void {
    const isInverted = whenTrue.target === next;
    const [taken, other] = isInverted ? [whenFalse, whenTrue] : [whenTrue, whenFalse];
    if (isInverted) this.out.byte(Byte.eqz);
    if (realCopies(taken).length === 0) {
      this.out.byte(Byte.brIf);
      this.#label(taken.target);
    } else {
      this.#open(Byte.if);
      this.#follow(taken, undefined);
      this.#close();
    }
    this.#follow(other, next);
  }

  /** A parallel copy: all values are pushed before any variable is set. */
  #follow(edge: MachineEdge, next: MachineBlock | undefined): void {
    const copies = realCopies(edge);
    for (const { value } of copies) this.#value(value);
    for (const { variable } of copies.toReversed()) this.#set(variable.local);
    if (edge.target === next) return;
    this.out.byte(Byte.br);
    this.#label(edge.target);
  }

  #statement(node: MachineNode): void {
    this.#compute(node);
    if (node.uses > 0) this.#set(node.local);
    else if (node.type) this.out.byte(Byte.drop);
  }

  #set(local: number): void {
    const start = this.out.length;
    this.#lastSet = { local, start, end: this.out.byte(Byte.localSet).unsigned(local).length };
  }

  #value(node: MachineNode): void {
    if (node.isConstant) return this.#constant(node);
    if (node.isInlined) return this.#compute(node);
    const { local, start, end } = this.#lastSet;
    if (local !== node.local || end !== this.out.length) return void this.out.byte(Byte.localGet).unsigned(node.local);
    this.out.bytes[start] = Byte.localTee;
    this.#lastSet.local = -1;
  }

  #constant({ type, bits }: MachineNode): void {
    this.out.raw(CONST_BYTES[type!]);
    this.usesSimd ||= type === "v128";
    if (type === "i32" || type === "i64") this.out.signed(BigInt.asIntN(WIDTH[type], bits));
    else this.out.littleEndian(bits, WIDTH[type!] / 8);
  }

  #compute(node: MachineNode): void {
    for (const arg of node.args) this.#value(arg);
    this.#mark(node.origin);
    const opcode = OPCODES.get(node.op);
    if (!opcode) return void this.#special(node);
    this.usesSimd ||= opcode.isSimd;
    if (opcode.isSimd) this.out.byte(Byte.simd).unsigned(opcode.code);
    else if (opcode.code >= MISCELLANEOUS) this.out.byte(Byte.miscellaneous).byte(opcode.code - MISCELLANEOUS);
    else this.out.byte(opcode.code);
    if (opcode.alignment !== undefined) this.out.byte(opcode.alignment).unsigned(node.offset);
    for (const lane of node.lanes) this.out.byte(lane);
  }

  #special(node: MachineNode): ByteWriter {
    const { out } = this;
    switch (node.op) {
      case "select":
        return out.byte(Byte.select);
      case "call":
        return out.byte(Byte.call).unsigned(this.#indices.function(node.symbol));
      case "call_indirect":
        return out.byte(Byte.callIndirect).unsigned(this.#indices.type(node.signature!)).byte(0);
      case "global.get":
        return out.byte(Byte.globalGet).unsigned(this.#indices.global(node.symbol));
      case "global.set":
        return out.byte(Byte.globalSet).unsigned(this.#indices.global(node.symbol));
      case "memory.size":
        return out.raw([Byte.memorySize, 0]);
      case "memory.copy":
        return out.raw([Byte.miscellaneous, 10, 0, 0]);
      case "memory.fill":
        return out.raw([Byte.miscellaneous, 11, 0]);
      case "stop_if":
        out.raw([Byte.if, Byte.noResult]);
        this.#constant(i32(node.offset));
        return out.byte(Byte.globalSet).unsigned(this.#indices.global(SITE)).raw([Byte.unreachable, Byte.end]);
      default:
        throw new Error(`cannot encode ${node.op}`);
    }
  }
}
