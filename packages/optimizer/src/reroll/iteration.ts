// Finds the one scalar iteration that a loop's body repeats. Its stores and variables are dealt out to the copies by a
// guess, and the guess is right if every copy then reads as the same terms.
import { groupBy, indexBy, type Instruction, laneCount, laneType, madeBy } from "@phiddle/ir";
import type { Block } from "@phiddle/ir";
import { layoutOf, mayWrite } from "../analysis/accesses.ts";
import { type MaskedAccess, maskedAccessOf } from "../analysis/masked-accesses.ts";
import { constantOf, constantTermOf, polynomialKey, withoutConstantTerm } from "../analysis/polynomial.ts";
import type { ScalarEvolution } from "../analysis/scalar-evolution.ts";
import { type LaneRef, stepBack } from "../combine/vectors.ts";
import { type CopiedLoop, CopyReader, type Occurrence } from "./copy-reader.ts";
import { type Arrival, arrivalsIn } from "./guards.ts";
import { type CarriedTerm, type Operation, type Term, TermTable } from "./terms.ts";
import { type Variable, variablesOf } from "./variables.ts";

/** One lane of a store. */
interface Store {
  readonly inst: Instruction;
  readonly access: MaskedAccess;
  readonly lane: number;
}

/** What a loop does that can be seen, however many copies it holds. */
export interface LoopBody {
  readonly evolution: ScalarEvolution;
  readonly arrivals: ReadonlyMap<Block, Arrival>;
  readonly instructions: readonly Instruction[];
  readonly hasVectors: boolean;
  readonly stores: readonly Store[];
  readonly variables: readonly Variable[];
}

export interface CarriedValue {
  readonly term: CarriedTerm;
  readonly next: Term;
  readonly first: LaneRef;
}

export interface Iteration {
  /** The operations that are not pure, in order, each with the places where the copies do it. */
  readonly effects: ReadonlyMap<Operation, readonly Occurrence[]>;
  readonly carried: readonly CarriedValue[];
  /** The values that are used after the loop, as terms of its last iteration. */
  readonly liveOuts: ReadonlyMap<Instruction, Term>;
}

/** `undefined` if anything else has an effect. */
function storesOf(instructions: readonly Instruction[]): Store[] | undefined {
  const stores: Store[] = [];
  for (const inst of instructions.filter(mayWrite)) {
    const access = maskedAccessOf(inst);
    if (!access) return undefined;
    for (let lane = 0; lane < laneCount(access.type); lane++) stores.push({ inst, access, lane });
  }
  return stores;
}

export function readBody(evolution: ScalarEvolution): LoopBody | undefined {
  const instructions = evolution.loop.instructions();
  const stores = storesOf(instructions);
  if (!stores) return undefined;
  const arrivals = arrivalsIn(evolution.loop);
  const variables = arrivals && variablesOf(evolution);
  if (!arrivals || !variables) return undefined;
  const hasVectors = instructions.some(({ operands }) => operands.some(({ type }) => type.kind === "vector"));
  return { evolution, arrivals, instructions, hasVectors, stores, variables };
}

/** Where a store lies in its array, if it moves by a constant. */
function placeOf(
  { inst, access, lane }: Store,
  evolution: ScalarEvolution,
): { array: string; stride: number; offset: number } | undefined {
  const address = evolution.of(access.pointer);
  const stride = Number((address && constantOf(address.step, layoutOf(inst).indexBits())) ?? 0);
  if (!address || stride === 0) return undefined;
  const offset = Number(constantTermOf(address.start)) + lane * layoutOf(inst).storeSize(laneType(access.type));
  return { array: `${stride} ${polynomialKey(withoutConstantTerm(address.start))}`, stride, offset };
}

/** The stores of each copy. Unrolled code has them in order. Vector code has them in the order of their addresses. */
function dealStores({ stores, hasVectors, evolution }: LoopBody, copies: number): Map<number, Store[]> {
  const copyOf = new Map<Store, number>();
  const placed = stores.map((store) => ({ store, place: hasVectors ? placeOf(store, evolution) : undefined }));
  for (const group of groupBy(placed, ({ place }) => place?.array)) {
    const step = (group[0]!.place?.stride ?? 0) / copies;
    if (step === 0) {
      group.forEach(({ store }, index) => copyOf.set(store, Math.floor((index * copies) / group.length)));
      continue;
    }
    const copyAt = new Map<number, number>();
    for (const { store, place } of group.toSorted((a, b) => (a.place!.offset - b.place!.offset) * step)) {
      const copy = ((copyAt.get(place!.offset - step) ?? -1) + 1) % copies;
      copyAt.set(place!.offset, copy);
      copyOf.set(store, copy);
    }
  }
  return indexBy(stores, (store) => copyOf.get(store)!);
}

function readLiveOuts(
  body: LoopBody,
  partials: ReadonlySet<Instruction>,
  reader: CopyReader,
): Map<Instruction, Term> | undefined {
  const { loop } = body.evolution;
  const liveOuts = new Map<Instruction, Term>();
  for (const inst of body.instructions) {
    for (const user of partials.has(inst) ? [] : inst.users.filter(({ block }) => !loop.contains(block))) {
      const scalar = inst.type.kind === "vector" ? madeBy(user, "extractelement") : inst;
      const lane = scalar === inst ? { source: inst } : scalar && stepBack({ source: scalar });
      const term = lane && reader.read(lane);
      if (!scalar || !term) return undefined;
      liveOuts.set(scalar, term);
    }
  }
  return liveOuts;
}

const positionsOf = (instructions: readonly Instruction[]): Map<Instruction, number> =>
  new Map(instructions.map((inst, position) => [inst, position]));

function effectsOf(readers: readonly CopyReader[]): Iteration["effects"] {
  const occurrences = readers.flatMap((reader) => reader.occurrences.toSorted((a, b) => a.time - b.time));
  return indexBy(occurrences, ({ term }) => term);
}

/** The terms of straight-line code, which may be an iteration that has been peeled off a loop. */
export function readBlock(block: Block): Pick<Iteration, "effects" | "liveOuts"> | undefined {
  const instructions = block.instructions().filter((inst) => inst.op !== "phi" && !inst.isTerminator);
  const arrivals = new Map([[block, { from: block, guard: [] }]]);
  const positions = positionsOf(instructions);
  const reader = new CopyReader({ arrivals, positions, copies: 1, terms: new TermTable(), partials: new Set() }, 0);
  const liveOuts = new Map<Instruction, Term>();
  if (!storesOf(instructions)?.every(({ inst, access, lane }) => reader.access(inst, access, lane))) return undefined;
  for (const inst of instructions.filter(({ op }) => op !== "store")) {
    const term = inst.type.kind === "vector" ? undefined : reader.read({ source: inst });
    if (term) liveOuts.set(inst, term);
  }
  const effects = effectsOf([reader]);
  const isRepeated = [...effects].some(([{ op }, places]) => op === "store" && places.length > 1);
  return isRepeated ? undefined : { effects, liveOuts };
}

/** The iteration of which the body is so many copies. Whether they may run one after another is not asked. */
export function readIteration(body: LoopBody, copies: number): Iteration | undefined {
  const { evolution, arrivals, variables, instructions } = body;
  const splits = variables.map((variable) => variable.split(copies));
  if (!splits.every((split) => split !== undefined)) return undefined;
  const terms = new TermTable();
  const partials = new Set(variables.flatMap((variable) => [...(variable.partials ?? [])]));
  const loop: CopiedLoop = { evolution, arrivals, copies, terms, partials, positions: positionsOf(instructions) };
  const carried = splits.map(({ taken }) => terms.carried(laneType(taken[0]!.source.type)));
  const stores = dealStores(body, copies);

  const readers: CopyReader[] = [];
  let roots: Term[] | undefined;
  for (let copy = 0; copy < copies; copy++) {
    const reader = new CopyReader(loop, copy);
    splits.forEach(({ taken }, index) => reader.define(taken[copy]!, carried[index]!));
    const stored = (stores.get(copy) ?? []).map(({ inst, access, lane }) => reader.access(inst, access, lane));
    const found = [...splits.map(({ given }) => reader.read(given[copy]!)), ...stored];
    if (!found.every((term) => term !== undefined) || new Set(stored).size < stored.length) return undefined;
    roots ??= found;
    if (found.length !== roots.length || found.some((term, index) => term !== roots![index])) return undefined;
    readers.push(reader);
  }

  const liveOuts = readLiveOuts(body, partials, readers.at(-1)!);
  if (!liveOuts) return undefined;
  variables.forEach(({ total }, index) => total && liveOuts.set(total, roots![index]!));
  const effects = effectsOf(readers);
  if ([...effects.values()].some((places) => new Set(places.map(({ copy }) => copy)).size < copies)) return undefined;
  return {
    effects,
    carried: variables.map(({ first }, index) => ({ term: carried[index]!, next: roots![index]!, first })),
    liveOuts,
  };
}
