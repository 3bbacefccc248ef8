// Versioning for SLP: where only a possible overlap keeps stores scalar, adds a vectorised copy of their code behind a
// run-time check.
import { Builder, CloneMap, groupBy, PTR, replaceUses } from "@phiddle/ir";
import type { Block, Instruction, Value } from "@phiddle/ir";
import { accessedSize, isPlainAccess } from "../analysis/accesses.ts";
import type { AliasAnalysis } from "../analysis/aliases.ts";
import { allOf, independence } from "../analysis/dependences.ts";
import type { MemoryAccess } from "../analysis/memory-access.ts";
import { atom, constant, plus, times } from "../analysis/polynomial.ts";
import { Expander } from "../emit/expander.ts";
import { emitConditions } from "../emit/versioning.ts";
import { copyInstruction } from "../emit/copy.ts";
import { BlockOrder } from "./block-order.ts";
import type { SplitAddress, SplitAddresses } from "./addresses.ts";

const MAX_CHECKS = 4;
const LARGEST_COPY = 1500;

/** Accesses at known distances from each other. */
interface AccessSpan {
  readonly address: SplitAddress;
  readonly accesses: readonly Instruction[];
}

type Overlap = readonly [AccessSpan, AccessSpan];

function findOverlaps(
  code: readonly Instruction[],
  addresses: SplitAddresses,
  aliases: AliasAnalysis,
): Overlap[] | undefined {
  const groups = groupBy(code.filter(isPlainAccess), (access) => addresses.of(access).key);
  const spans = groups.map((accesses) => ({ address: addresses.of(accesses[0]!), accesses }));
  const sampleOf = ({ accesses }: AccessSpan): Instruction => accesses.find(({ op }) => op === "store") ?? accesses[0]!;
  const written = spans.filter((span) => sampleOf(span).op === "store");
  const overlaps: Overlap[] = [];
  const untried = new Set(spans);
  for (const span of written) {
    untried.delete(span);
    for (const other of untried) {
      if (!aliases.mayEverConflict(sampleOf(span), sampleOf(other))) continue;
      overlaps.push([span, other]);
      const areComparable = span.address.base.type === PTR && other.address.base.type === PTR;
      if (overlaps.length > MAX_CHECKS || !areComparable) return undefined;
    }
  }
  return overlaps;
}

/** A span as one access of all its bytes, outside any loop. */
function accessOf({ address, accesses }: AccessSpan, addresses: SplitAddresses): MemoryAccess {
  const first = Math.min(...accesses.map((access) => addresses.of(access).offset));
  const end = Math.max(...accesses.map((access) => addresses.of(access).offset + accessedSize(access)));
  const start = address.terms.reduce(
    (sum, { index, stride }) => plus(sum, times(atom(index), constant(stride))),
    plus(atom(address.base), constant(first)),
  );
  return { inst: accesses[0]!, base: address.base, start, steps: [], bounds: [], size: BigInt(end - first) };
}

/** The code up to `end`, from after the last thing that cannot be copied or that may not return. */
function copyableBefore(end: Instruction): Instruction[] {
  const code: Instruction[] = [];
  for (let inst: Instruction | undefined = end; inst && code.length < LARGEST_COPY; inst = inst.previous) {
    if (!isPlainAccess(inst) && inst.effect !== "pure" && inst.effect !== "partial") break;
    code.push(inst);
  }
  return code.toReversed();
}

/** Copies code into `fast`, and gives a phi in `join` for each value that is used after it. */
function copyCode(code: readonly Instruction[], fast: Block, join: Block): Map<Instruction, Instruction> {
  const map = new CloneMap();
  const builder = new Builder(fast);
  for (const inst of code) copyInstruction(inst, builder, map);
  const inside = new Set(code);
  const results = code.filter((inst) => inst.users.some((user) => !inside.has(user)));
  return new Map(results.map((inst) => [inst, new Builder(join).phi(inst.type, [[map.value(inst), fast]])]));
}

/** Moves `code` to a block of its own, and all after it to `join`. The block that it was in is left open. */
function setAside(code: readonly Instruction[], join: Block, phis: ReadonlyMap<Instruction, Instruction>): Block {
  const { block } = code[0]!;
  const slow = block.fn.createBlock("overlapping");
  block.moveTail(code.at(-1)!.next!, join);
  block.moveTail(code[0]!, slow);
  for (const [inst, phi] of phis) {
    replaceUses(inst, phi, (user) => user.block !== slow);
    phi.addIncoming(inst, slow);
  }
  new Builder(slow).jump(join);
  return slow;
}

/** Versions the code up to `end`, if `vectorize` can change the copy. */
export function versionUpTo(
  end: Instruction,
  addresses: SplitAddresses,
  aliases: AliasAnalysis,
  vectorize: (block: Block, blockOrder: BlockOrder) => boolean,
): boolean {
  const { block } = end;
  const { fn } = block;
  const candidates = copyableBefore(end);
  const partsOf = ({ address }: AccessSpan): Value[] => [address.base, ...address.terms.map(({ index }) => index)];
  const needed = new Set(findOverlaps(candidates, addresses, aliases)?.flat().flatMap(partsOf));
  const code = candidates.slice(candidates.findLastIndex((inst) => needed.has(inst)) + 1);
  const overlaps = needed.size > 0 ? findOverlaps(code, addresses, aliases) : undefined;
  if (!overlaps?.length || !overlaps.flat().every((span) => partsOf(span).every((part) => needed.has(part)))) {
    return false;
  }

  const conditions = allOf(overlaps.map(([a, b]) => independence(accessOf(a, addresses), accessOf(b, addresses), [])));
  if (!conditions) return false;
  const [fast, join] = [fn.createBlock("apart"), fn.createBlock(block.name)];
  const phis = copyCode(code, fast, join);
  const tested = overlaps.map(([first, second]) => [first.address.key, second.address.key] as const);
  if (!vectorize(fast, new BlockOrder(fast, aliases, tested))) {
    for (const inst of [...phis.values(), ...fast.instructions().toReversed()]) inst.erase();
    return false;
  }
  const slow = setAside(code, join, phis);
  const builder = new Builder(block);
  builder.origin = end.origin;
  builder.branch(emitConditions(conditions, new Expander(builder)), fast, slow);
  builder.moveTo(fast).jump(join);
  fn.blocks.splice(fn.blocks.indexOf(block) + 1, 0, fast, slow, join);
  return true;
}
