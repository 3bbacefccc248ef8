// Channels that are taken apart, treated alike and interleaved again are computed as they lie, with no shuffles.
//
//   interleave(evens(%v) * 2, odds(%v) * 3)     =>     %v * <2, 3, 2, 3, ...>
//
// Each channel must have the same operations, and their values no other use.
import { type Builder, type Instruction, isConstant, laneCount, listConstant, laneType, tabulate } from "@phiddle/ir";
import { type Constant, type Value, vectorType } from "@phiddle/ir";
import { SHIFTS } from "../target.ts";
import type { CombineRule } from "./rule.ts";
import { type LaneRef, originOf } from "./vectors.ts";

const MAX_OPERATIONS = 48;
const LANE_WISE = new Set(["integer", "float", "compare", "cast"]);

/** Builds a vector with certain lanes. */
type Recipe = (builder: Builder) => Value;

function areAlike(sources: readonly Value[]): sources is Instruction[] {
  const [first] = sources;
  if (first?.kind !== "instruction" || first.effect !== "pure") return false;
  if (!LANE_WISE.has(first.info.family) && first.op !== "select") return false;
  const isLike = (other: Instruction): boolean =>
    other.op === first.op &&
    other.predicate === first.predicate &&
    other.type === first.type &&
    other.block === first.block &&
    other.operands.every(({ type }, at) => type.kind === "vector" && type === first.operand(at).type);
  return sources.every((source) => source.kind === "instruction" && isLike(source));
}

class Interleaving {
  /** The instructions of the channels, which the new ones replace. */
  readonly replaced = new Set<Instruction>();
  /** How many vectors are no longer taken apart, less those that now are. */
  saved = 0;
  readonly #root: Instruction;
  readonly #recipes = new Map<string, Recipe | undefined>();

  constructor(root: Instruction) {
    this.#root = root;
  }

  recipeFor(wanted: readonly LaneRef[]): Recipe | undefined {
    const lanes = wanted.map(originOf);
    const key = lanes.map(({ source, index }) => `${source.id}.${index}`).join();
    if (this.#recipes.has(key) || this.#recipes.size > MAX_OPERATIONS) return this.#recipes.get(key);
    this.#recipes.set(key, undefined);
    const build = this.#plan(lanes);
    let built: Value | undefined;
    this.#recipes.set(key, build && ((builder) => (built ??= build(builder))));
    return this.#recipes.get(key);
  }

  #plan(lanes: readonly LaneRef[]): Recipe | undefined {
    const sources = [...new Set(lanes.map(({ source }) => source))];
    if (lanes.every(({ index }) => index === undefined)) return this.#ofScalars(lanes.map(({ source }) => source));
    if (lanes.some(({ index }) => index === undefined)) return undefined;
    if (sources.length > 1) return areAlike(sources) ? this.#ofChannels(sources, lanes) : undefined;
    const [vector] = sources as [Value];
    const isWhole = laneCount(vector.type) === lanes.length && lanes.every(({ index }, at) => index === at);
    this.saved += isWhole ? 1 : -1;
    return (builder) =>
      isWhole
        ? vector
        : builder.shuffle(
            vector,
            undefined,
            lanes.map(({ index }) => index!),
          );
  }

  /** Scalars from other blocks are most likely invariant, so that their vector is made once. */
  #ofScalars(scalars: readonly Value[]): Recipe | undefined {
    if (scalars.some((scalar) => scalar.kind === "instruction" && scalar.block === this.#root.block)) return undefined;
    const type = vectorType(scalars.length, laneType(scalars[0]!.type));
    if (scalars.every(isConstant)) return () => listConstant(type, scalars as Constant[]);
    const distinct = [...new Set(scalars)];
    const indices = scalars.map((scalar) => distinct.indexOf(scalar));
    return (builder) => builder.shuffle(builder.pack(distinct), undefined, indices);
  }

  #ofChannels(channels: readonly Instruction[], lanes: readonly LaneRef[]): Recipe | undefined {
    const [first] = channels as [Instruction];
    const isShiftUniform =
      !SHIFTS.has(first.op) || channels.every(({ operands }) => operands.at(-1)!.id === first.operands.at(-1)!.id);
    if (!isShiftUniform || channels.length * laneCount(first.type) !== lanes.length) return undefined;
    const operands = first.operands.map((_, at) =>
      this.recipeFor(lanes.map(({ source, index }) => ({ source: (source as Instruction).operand(at), index }))),
    );
    if (!operands.every((operand) => operand !== undefined)) return undefined;
    for (const channel of channels) this.replaced.add(channel);
    const details = {
      predicate: first.predicate,
      flags: channels.reduce((all, { flags }) => all & flags, first.flags),
    };
    const type = vectorType(lanes.length, laneType(first.type));
    return (builder) =>
      builder.emit(
        first.op,
        type,
        operands.map((operand) => operand(builder)),
        details,
      );
  }
}

export const combineChannels: CombineRule = (inst, builder) => {
  if (inst.op !== "shufflevector" || !inst.users.some(({ op }) => op === "store")) return undefined;
  const interleaving = new Interleaving(inst);
  const recipe = interleaving.recipeFor(tabulate(laneCount(inst.type), (index) => ({ source: inst, index })));
  const { replaced, saved } = interleaving;
  const leadsToRoot = (user: Instruction): boolean =>
    user === inst ||
    replaced.has(user) ||
    (user.op === "shufflevector" && user.users.length === 1 && leadsToRoot(user.users[0]!));
  const isWorthIt = saved >= 0 && replaced.size > 0 && [...replaced].every(({ users }) => users.every(leadsToRoot));
  return isWorthIt ? recipe?.(builder) : undefined;
};
