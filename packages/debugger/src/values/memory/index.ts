// What memory holds in a paused call: the source's variables if debug information names them, or else the call's stack
// slots, and then the globals and the heap. For MLIR it is the memrefs in scope.
import { elementSpacing, type EncodedInputs, type EntryPoint, localName } from "@phiddle/harness";
import type { Allocation, Lane, MemoryAccess, State } from "@phiddle/interpreter";
import {
  type DataType,
  type DebugLocation,
  type DebugScope,
  type DebugVariable,
  type Instruction,
  isLocal,
  type SourceBuffer,
  type Value,
} from "@phiddle/ir";
import type { DebugRequest, MemoryRow } from "@phiddle/protocol";
import { heldLanes } from "../index.ts";
import { allocationText, PointerNames } from "../pointers.ts";
import { type CallScope, scopeAt } from "../scope.ts";
import { type Catalogue, catalogueOf } from "./catalogue.ts";
import { type Datum, PausedMemory } from "./data.ts";
import { Inspector, type NamedDatum, type Parts } from "./inspector.ts";
import { arrayOf, dataTypeOf } from "./ir-types.ts";
import { locateVariable, type PausedFrame } from "./locations.ts";
import { listRows, type MemoryGroup } from "./rows.ts";

interface VariableGroup extends MemoryGroup {
  readonly parts: readonly NamedDatum[];
}

/** As `list.c:12`, where debug information gives an instruction a line. */
export function sourceLineOf(entryPoint: EntryPoint, inst: Instruction): string | undefined {
  return lineText(catalogueOf(entryPoint).debugInfo?.locationsIn(inst.block.fn).get(inst.id));
}

function lineText(location: DebugLocation | undefined): string | undefined {
  return location?.line === undefined ? undefined : `${location.scope.file.split(/[/\\]/).at(-1)}:${location.line}`;
}

/** Parameters first, and then from the outermost scope in. */
function variablesIn(scope: DebugScope | undefined): DebugVariable[] {
  if (!scope) return [];
  const rank = ({ argument, line = 0 }: DebugVariable): number => (argument ? -1 / argument : line);
  return [...variablesIn(scope.parent), ...scope.variables.toSorted((a, b) => rank(a) - rank(b))];
}

export class MemoryView {
  readonly #state: State;
  readonly #depth: number;
  readonly #scope: CallScope;
  readonly #catalogue: Catalogue;
  readonly #memory: PausedMemory;
  readonly #names: PointerNames;
  readonly #inspector: Inspector;

  /** `accesses` are those of the last step. */
  constructor(
    entryPoint: EntryPoint,
    encoded: EncodedInputs,
    state: State,
    depth: number,
    accesses: readonly MemoryAccess[],
  ) {
    this.#state = state;
    this.#depth = depth;
    this.#scope = scopeAt(entryPoint, state, depth);
    this.#catalogue = catalogueOf(entryPoint);
    this.#memory = new PausedMemory(state, accesses);
    this.#names = new PointerNames(state, encoded.buffers);
    this.#inspector = new Inspector(this.#memory, this.#names, (each) => this.#catalogue.typeOf(each, encoded));
  }

  /** A short text of what the stack slot of an `alloca` holds. Once `rows` has found its variable, it names that too. */
  readonly slotText = ({ provenance }: Lane): string | undefined => {
    const allocation = this.#state.memory.allocations.get(provenance);
    if (allocation?.status !== "live") return undefined;
    const [alias, contents] = [this.#names.aliases.get(allocation), this.#inspector.contentsOf(allocation)];
    return `${alias ? `${alias}, ` : ""}holds ${this.#inspector.summaryOf(contents)}`;
  };

  /** `current` is the instruction of the source at which the call stands. */
  rows(current: Instruction, open: DebugRequest["open"]): MemoryRow[] {
    const groups = current.block.fn.source ? [this.#memrefs()] : this.#groups(current);
    return listRows(groups, this.#inspector, open);
  }

  #groups(current: Instruction): MemoryGroup[] {
    const { stack, memory } = this.#state;
    const variables = this.#variables(current);
    const slots = variables.length > 0 ? [] : stack.filter(({ depth }) => depth === this.#depth);
    const globals = this.#globals();
    const heap = memory.allocations.records
      .filter((record): record is Allocation => record?.kind === "heap" && record.status === "live")
      .toSorted((a, b) => a.id - b.id);
    if (heap.length > 0 && this.#catalogue.debugInfo) {
      const roots = variables.flatMap(({ parts }) => parts.map(({ datum }) => datum));
      this.#inspector.traceTypes([...roots, ...globals.map((global) => this.#inspector.contentsOf(global))]);
    }
    return [
      ...variables,
      { key: "locals", title: "Locals", parts: this.#contents(slots.map(({ allocation }) => allocation)) },
      { key: "globals", title: "Globals", parts: this.#contents(globals) },
      { key: "heap", title: "Heap", parts: this.#contents(heap) },
    ];
  }

  /** Those that the run can reach, but for constants of the compiler's own, such as string literals and vtables. */
  #globals(): Allocation[] {
    const [state, catalogue] = [this.#state, this.#catalogue];
    return [...state.code.module.variables.values()].flatMap(({ name, isConstant, isUnnamed, origin }) => {
      const allocation = state.memory.allocations.get(state.symbolLane(name).provenance);
      if (!allocation || !origin) return [];
      const isUsers = !isConstant || (catalogue.debugInfo ? catalogue.symbolOf(allocation) : !isUnnamed);
      return isUsers ? [allocation] : [];
    });
  }

  #contents(allocations: readonly Allocation[]): Parts {
    const at = (index: number): NamedDatum => {
      const allocation = allocations[index]!;
      const symbol = this.#catalogue.symbolOf(allocation);
      const name = symbol?.name ?? allocationText(allocation);
      const key = allocation.kind === "stack" ? `${index}${name}` : String(allocation.id);
      return { key, name, line: symbol?.line, datum: this.#inspector.contentsOf(allocation) };
    };
    return { length: allocations.length, at };
  }

  /** A group for the function, after one for each call that is inlined here. */
  #variables(current: Instruction): VariableGroup[] {
    const isInnermost = this.#depth === this.#state.depth;
    const frame: PausedFrame = { memory: this.#memory, current, isInnermost, lanesOf: (value) => this.#lanesOf(value) };
    const groups: VariableGroup[] = [];
    const innermost = this.#catalogue.debugInfo?.locationsIn(current.block.fn).get(current.id);
    for (let location = innermost; location; location = location.scope.inlinedAt) {
      const { scope } = location;
      const variables = variablesIn(scope);
      const visible = new Map(variables.map((variable) => [variable.name, variable]));
      const parts = variables.map((variable): NamedDatum => {
        const { id, name, line } = variable;
        const { datum, fills } = locateVariable(variable, frame);
        if (fills?.kind === "stack") {
          this.#names.aliases.set(fills, `&${name}`);
          this.#inspector.sourceTypes.set(fills, datum.type);
        }
        return { key: String(id), name: visible.get(name) === variable ? name : `${name} (shadowed)`, datum, line };
      });
      const note = [lineText(location), scope.inlinedAt && "inlined"].filter(Boolean).join(", ");
      const key = `variables ${scope.function} ${scope.inlinedAt ? groups.length : ""}`;
      if (parts.length > 0) groups.push({ key, title: scope.function, note, parts });
    }
    return groups;
  }

  #lanesOf(value: Value): readonly Lane[] | undefined {
    const state = this.#state;
    if (isLocal(value)) return heldLanes(this.#scope, state, this.#depth, localName(value));
    const isPlain = (part: Value): boolean => ["int", "float", "zero", "undef", "poison"].includes(part.kind);
    const isLinked = value.kind === "symbol" && state.code.symbols.has(value.name);
    const isKnown = isLinked || (value.kind === "list" ? value.elements.every(isPlain) : isPlain(value));
    return isKnown ? state.read(value) : undefined;
  }

  #memrefs(): MemoryGroup {
    const parts = [...this.#scope.visible].flatMap(([name, { variable }]): NamedDatum[] => {
      const { source } = variable;
      if (source?.kind !== "buffer" || source.isTensor) return [];
      const datum = this.#memref(source, heldLanes(this.#scope, this.#state, this.#depth, name));
      return datum ? [{ key: name, name, datum }] : [];
    });
    return { key: "memrefs", title: "Memrefs", parts };
  }

  /** `lanes` are the parts that `SourceBuffer` describes. */
  #memref({ element, shape, text }: SourceBuffer, lanes: readonly Lane[] | undefined): Datum | undefined {
    const { layout } = this.#state.code.module;
    if (!lanes || lanes.some(({ taint }) => taint)) return undefined;
    const allocation = this.#memory.targetOf(lanes[0]!);
    if (!allocation) return undefined;
    const [base, offset, ...numbers] = lanes.map(({ bits }) => Number(BigInt.asIntN(64, bits)));
    const spacing = elementSpacing(element, layout);
    const lane = { ...dataTypeOf(element.lane, layout), ...(element.isUnsigned && { isUnsigned: true }) };
    const item = (element.shape ?? []).reduceRight((inner: DataType, length) => arrayOf(inner, length), lane);
    const type = shape.reduceRight(
      (inner: DataType, _, axis) => arrayOf(inner, numbers[axis]!, 8 * spacing * numbers[shape.length + axis]!),
      { ...item, name: element.text },
    );
    return this.#memory.datum(allocation, { ...type, name: text }, base! - allocation.start + offset! * spacing);
  }
}
