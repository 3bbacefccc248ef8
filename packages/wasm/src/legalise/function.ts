// Legalisation and instruction selection, the back end's first stage. Each IR value is split into parts of
// WebAssembly's types, as `shapes.ts` says, and each instruction becomes nodes that compute those parts. Phis become
// copies on edges.
//
//   add i8 %a, %b              =>     i32.and (i32.add a b) 255
//   fadd <8 x float> %a, %b    =>     two f32x4.add
//
// Pointers are 32 bits, and poison is not tracked.
import {
  type Block,
  type Instruction,
  type IntConstant,
  type IrFunction,
  laneBits,
  memberCount,
  memberType,
  reversePostorder,
  tabulate,
  type Type,
  type Value,
  laneCount,
  madeBy,
} from "@phiddle/ir";
import { i32 } from "../machine/code.ts";
import {
  type Copy,
  edgeTo,
  MachineBlock,
  type MachineEdge,
  type MachineFunction,
  type MachineNode,
  variable,
} from "../machine/graph.ts";
import { SITE, type StopSite, type Symbols, unknownCallee } from "../symbols.ts";
import { passResult, receiveParams } from "./calls.ts";
import { LegaliseContext } from "./context.ts";
import { legaliseInstruction } from "./instructions.ts";
import { copyToFrame, isByMember } from "./memory.ts";
import { pointerToI64 } from "./scalar/pointers.ts";
import { isMask, livesInMemory, partTypes, shapeOf, type SimdShape } from "./shapes.ts";
import { searchCases } from "./switches.ts";

const MAX_MASK_SOURCES = 16;

/** The shape of the nearest comparison that a mask comes from, so that it goes round a loop without being converted. */
function shapeOfMaskPhi(phi: Instruction): SimdShape | undefined {
  const sources = new Set<Value>([phi]);
  for (const source of sources) {
    const comparison = madeBy(source, "icmp", "fcmp");
    if (comparison || sources.size > MAX_MASK_SOURCES) return comparison && shapeOf(comparison.operand(0).type);
    for (const operand of madeBy(source, "phi", "select", "and", "or", "xor")?.operands ?? []) {
      if (isMask(operand.type)) sources.add(operand);
    }
  }
  return undefined;
}

function phiVariables(type: Type): MachineNode[] {
  if (isByMember(type) && !livesInMemory(type)) {
    return tabulate(memberCount(type), (index) => phiVariables(memberType(type, index)!)).flat();
  }
  const variables = partTypes(type).map(variable);
  if (type.kind === "ptr") variables[0]!.whole = variable("i64");
  return variables;
}

class FunctionLegaliser {
  readonly #context: LegaliseContext;
  readonly #heads = new Map<Block, MachineBlock>();
  readonly #variables = new Map<Instruction, MachineNode[]>();
  readonly #returns: MachineBlock[] = [];

  constructor(context: LegaliseContext) {
    this.#context = context;
  }

  run(fn: IrFunction): void {
    const context = this.#context;
    const { code, frame } = context;
    const blocks = reversePostorder(fn);
    for (const block of blocks) {
      this.#heads.set(block, new MachineBlock());
      for (const phi of block.phis()) {
        const shape = isMask(phi.type) ? shapeOfMaskPhi(phi) : undefined;
        const pieces = shape && tabulate(Math.ceil(laneCount(phi.type) / shape.perPiece), () => variable("v128"));
        if (shape) context.shaped(phi, shape, []);
        this.#variables.set(phi, pieces ?? phiVariables(phi.type));
      }
    }
    for (const block of blocks) {
      code.block = this.#heads.get(block)!;
      if (block === fn.entry) receiveParams(context, fn);
      this.#block(block);
    }
    code.block = context.prologue;
    code.jump(this.#heads.get(fn.entry)!, frame.finish(this.#returns, fn.origin));
  }

  #block(block: Block): void {
    const context = this.#context;
    const phis = block.phis();
    // A large aggregate is copied twice, so that none is overwritten before another phi has read it.
    const settle = (phi: Instruction, parts: MachineNode[]): MachineNode[] =>
      livesInMemory(phi.type) ? [copyToFrame(context, phi.type, parts[0]!)] : parts;
    const staged = phis.map((phi) => settle(phi, this.#variables.get(phi)!));
    phis.forEach((phi, index) => context.define(phi, settle(phi, staged[index]!)));
    for (let inst = block.firstAfterPhis!; !inst.isTerminator; inst = inst.next!) {
      context.code.origin = inst.origin;
      context.define(inst, legaliseInstruction(context, inst) ?? []);
    }
    context.code.origin = context.code.block.exitOrigin = block.terminator.origin;
    this.#terminator(block.terminator);
    context.code.origin = undefined;
  }

  #edge(from: Block, to: Block): MachineEdge {
    const copies: Copy[] = [];
    for (const phi of to.phis()) {
      const values = this.#context.parts(phi.incoming(from), this.#context.shape(phi));
      this.#variables.get(phi)!.forEach((target, index) => {
        const value = values[index]!;
        copies.push({ variable: target, value });
        if (target.whole) copies.push({ variable: target.whole, value: pointerToI64(this.#context.code, value) });
      });
    }
    return edgeTo(this.#heads.get(to)!, copies);
  }

  #terminator(inst: Instruction): void {
    const context = this.#context;
    const { code } = context;
    const [operand] = inst.operands;
    switch (inst.op) {
      case "ret":
        code.block.exit = { kind: "return", operand: operand && passResult(context, operand), edges: [] };
        this.#returns.push(code.block);
        return;
      case "br": {
        const edges = inst.targets.map((target) => this.#edge(inst.block, target));
        code.block.exit = operand ? { kind: "branch", operand: context.word(operand), edges } : { kind: "jump", edges };
        return;
      }
      case "switch":
        return this.#switch(inst);
      case "trap":
      case "unsupported":
        return stop(context, { status: inst.op, message: inst.text, origin: inst.origin });
      default:
        return stop(context, { status: "trap", message: "reached 'unreachable'", origin: inst.origin });
    }
  }

  /** Copies get a block of their own, as a table has no place for them. */
  #switch(inst: Instruction): void {
    const landings = new Map<Block, MachineBlock>();
    for (const target of new Set(inst.targets)) {
      const edge = this.#edge(inst.block, target);
      const landing = new MachineBlock();
      landing.exit = { kind: "jump", edges: [edge] };
      landings.set(target, edge.copies.length > 0 ? landing : edge.target);
    }
    const cases = inst.operands.slice(1).map((label, index) => ({
      value: (label as IntConstant).value,
      target: landings.get(inst.target(index + 1))!,
    }));
    const value = inst.operand(0);
    const otherwise = landings.get(inst.target(0))!;
    searchCases(this.#context.code, laneBits(value.type), this.#context.parts(value), cases, otherwise);
  }
}

function stop({ code, symbols }: LegaliseContext, site: StopSite): void {
  code.setGlobal(SITE, i32(symbols.site(site)));
}

export function legalise(fn: IrFunction, symbols: Symbols): MachineFunction {
  const context = new LegaliseContext(fn, symbols);
  if (fn.hasBody) new FunctionLegaliser(context).run(fn);
  else stop(context, unknownCallee(fn, undefined));
  return { signature: context.signature, params: context.params, entry: context.prologue };
}
