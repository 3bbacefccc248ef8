// Compiles a function to register bytecode, on its first call. Each block is followed by its edges, which hold the
// copies for phis. The entry code, which loads the constants, comes last. `select/` chooses the operations for each
// instruction; one that has none gets a `general` operation.
import {
  type Block,
  I64,
  type Instruction,
  type IrFunction,
  isMarkerOp,
  reversePostorder,
  uniformInt,
} from "@phiddle/ir";
import { declaresScoped } from "../contracts/alias-scopes.ts";
import { hasLateFlags, restrictsValue } from "../contracts/flags.ts";
import { SLOT_WORDS } from "../values/shapes.ts";
import type { Bytecode, BytecodeSite, CompiledFunction } from "./code.ts";
import { BytecodeEmitter, startsStep } from "./emitter.ts";
import { Opcode, X, Y } from "./opcodes.ts";
import { planFloats, selectLanewise } from "./select/arithmetic.ts";
import { selectCall, selectReturn } from "./select/calls.ts";
import { selectChoice, selectCopy, selectExtract, selectInsert, selectShuffle } from "./select/data.ts";
import { checkDefined, isFastInt, selectResultCheck } from "./select/guards.ts";
import { planBulk, selectAccess, selectAddress, selectAlloca } from "./select/memory.ts";
import { emitElement, subscriptsOf } from "./select/subscripts.ts";

export function compile(code: Bytecode, fn: IrFunction): CompiledFunction {
  return code.compiled.get(fn) ?? new FunctionCompiler(code, fn).compile();
}

class FunctionCompiler {
  readonly #out: BytecodeEmitter;
  readonly #code: Bytecode;
  readonly #fn: IrFunction;
  /** Back-patches: the words to fill in once all code is placed, each with a function that gives its value. */
  readonly #patches: [number, () => number][] = [];
  readonly #starts = new Map<Block, number>();
  /** For each phi, which of its operands belongs to each predecessor. */
  readonly #incoming = new Map<Instruction, Map<Block, number>>();

  constructor(code: Bytecode, fn: IrFunction) {
    this.#out = new BytecodeEmitter(code, fn);
    this.#code = code;
    this.#fn = fn;
  }

  compile(): CompiledFunction {
    const [out, code, fn] = [this.#out, this.#code, this.#fn];
    for (const block of reversePostorder(fn)) this.#block(block);
    const entry = code.length;
    out.site("run", fn.entry.first!, false, () => {
      out.emit(Opcode.enter, 0, 0, 0, out.constantRows.length);
      for (const row of out.constantRows) code.append(...row);
      return out.emit(Opcode.edge, 0, 0, 0, this.#starts.get(fn.entry), out.compiled.entryCounter);
    });
    for (const [at, value] of this.#patches) code.words[at] = value();
    const symbol = code.symbols.get(fn.name)!;
    code.entries[symbol] = entry;
    code.frameSizes[symbol] = out.frameSize;
    code.largestFrame = Math.max(code.largestFrame, out.frameSize);
    code.compiled.set(fn, out.compiled);
    return out.compiled;
  }

  #block(block: Block): void {
    const [out, code] = [this.#out, this.#code];
    const instructions = block.instructions();
    const fusedAccesses = new Map(
      instructions.flatMap((inst) => subscriptsOf(out, inst) ?? []).map((it) => [it.first, it]),
    );
    const ends = new Map<Instruction, number>();
    this.#starts.set(block, code.length);
    for (const inst of instructions) {
      const fused = fusedAccesses.get(inst);
      if (fused) {
        out.site("run", inst, startsStep(inst), () => {
          this.#patches.push([emitElement(out, fused), () => ends.get(fused.address)!]);
          return true;
        });
      }
      this.#instruction(inst, !fused && startsStep(inst));
      ends.set(inst, code.length);
    }
  }

  #instruction(inst: Instruction, isStep: boolean): void {
    const out = this.#out;
    if (inst.op !== "phi") out.site("run", inst, isStep, (site) => this.#select(site));
    if (inst.attrs.noundef || restrictsValue(inst.attrs) || hasLateFlags(inst)) {
      out.site("check", inst, false, () => selectResultCheck(out, inst));
    }
  }

  #select(site: BytecodeSite): boolean {
    const { inst } = site;
    const out = this.#out;
    if (inst.op === "br" || inst.op === "switch") return this.#jump(site);
    if (inst.op === "call") return selectCall(out, inst);
    if (inst.op === "load" || inst.op === "store") return selectAccess(out, inst);
    if (inst.op === "memcpy" || inst.op === "memmove" || inst.op === "memset") return planBulk(out, inst);
    if (inst.op === "scope.decl" && !declaresScoped(inst)) return out.move(out.sink, out.sink, 0);
    if (isMarkerOp(inst.op)) return out.emit(Opcode.marker, out.sink, out.sink);
    if (inst.argAttrs.some(restrictsValue)) return false;
    const start = this.#code.length;
    if ([inst, ...inst.operands].every((value) => out.isSmall(value.type)) && this.#selectSmall(inst)) return true;
    this.#code.length = start;
    return planFloats(out, inst);
  }

  #selectSmall(inst: Instruction): boolean {
    const out = this.#out;
    for (const [index, { noundef }] of inst.argAttrs.entries()) {
      const operand = inst.operands[index];
      if (noundef && operand) checkDefined(out, out.slotOf(operand), operand.type);
    }
    switch (inst.op) {
      case "ret":
        return selectReturn(out, inst);
      case "assume":
        return out.check(Opcode.within, out.slotOf(inst.operand(0)), -1, -1);
      case "alloca":
        return selectAlloca(out, inst);
      case "lifetime.start":
      case "lifetime.end":
        return out.check(Opcode.lifetime, out.slotOf(inst.operands.at(-1)!), Number(inst.op === "lifetime.start"));
      case "select":
        return selectChoice(out, inst);
      case "freeze":
      case "bitcast":
        return selectCopy(out, inst);
      case "extractelement":
      case "extractvalue":
        return selectExtract(out, inst);
      case "insertelement":
      case "insertvalue":
        return selectInsert(out, inst);
      case "shufflevector":
        return selectShuffle(out, inst);
      case "getelementptr":
        return selectAddress(out, inst);
      default:
        return selectLanewise(out, inst);
    }
  }

  #jump(site: BytecodeSite): true {
    const { inst, edges } = site;
    const [out, code] = [this.#out, this.#code];
    const start = code.length;
    if (inst.op === "switch") this.#switch(site);
    else if (inst.operands.length > 0) {
      out.emit(Opcode.branch, 0, out.slotOf(inst.operand(0)));
      this.#patches.push([start + X, () => edges[0]!], [start + Y, () => edges[1]!]);
    }
    inst.targets.forEach((target, index) => {
      edges.push(code.length);
      this.#edge(inst.block, target, out.compiled.counters[inst.block.id]! + index);
    });
    return true;
  }

  /** A value that does not fit 32 bits bails out to the general path, so the table leaves out such cases. */
  #switch({ inst, edges }: BytecodeSite): void {
    const [out, code] = [this.#out, this.#code];
    const value = inst.operand(0);
    if (!isFastInt(value.type)) return void out.emit(Opcode.general, 0, 0);
    if (value.type === I64) out.check(Opcode.fits32, out.slotOf(value));
    const cases = inst.operands
      .map((operand, index) => ({ index, key: Number(uniformInt(operand)) }))
      .filter(({ index, key }) => index > 0 && key === (key | 0))
      .toSorted((a, b) => a.key - b.key);
    this.#patches.push([code.length + Y, () => edges[0]!]);
    out.emit(Opcode.switch, 0, out.slotOf(value), 0, cases.length);
    for (const { index, key } of cases) {
      this.#patches.push([code.length + 1, () => edges[index]!]);
      code.append(key, 0);
    }
  }

  /** Phis are a parallel copy, so a source that an earlier copy overwrites is first saved in a temporary. */
  #edge(from: Block, to: Block, counter: number): void {
    const [out, code] = [this.#out, this.#code];
    const temporaries: number[][] = [];
    const copies: number[][] = [];
    const add = (list: number[][], destination: number, source: number, words: number): void => {
      for (let at = 0; at < words; at += SLOT_WORDS) list.push([destination + at, source + at]);
    };
    const written = new Set<number>();
    for (const phi of to.phis()) {
      const words = out.wordsOf(phi.type);
      let source = out.slotOf(phi.operand(this.#incomingIndex(phi, from)), phi);
      if (source === out.slotOf(phi)) continue;
      if (written.has(source)) {
        const temporary = out.reserve(words);
        add(temporaries, temporary, source, words);
        source = temporary;
      }
      add(copies, out.slotOf(phi), source, words);
      written.add(out.slotOf(phi));
    }
    this.#patches.push([code.length + X, () => this.#starts.get(to)!]);
    out.emit(Opcode.edge, 2 * (temporaries.length + copies.length), 0, 0, 0, counter);
    for (const copy of [...temporaries, ...copies]) code.append(...copy);
  }

  #incomingIndex(phi: Instruction, from: Block): number {
    if (!this.#incoming.has(phi)) this.#incoming.set(phi, new Map(phi.targets.map((block, index) => [block, index])));
    return this.#incoming.get(phi)!.get(from)!;
  }
}
