// Finds the values of which only the sum of all lanes is used. It starts from each *fold*, which adds up a vector's
// lanes, and follows additions and phis: back through vectors, and on through scalars where that saves folds.
import {
  type Block,
  type Instruction,
  laneBits,
  laneCount,
  loopsOf,
  madeBy,
  uniformInt,
  type Value,
} from "@phiddle/ir";
import { LANE_WIDTHS } from "./forms.ts";

/** How many times as often a loop's body is taken to run as the code round it. */
const TRIPS = 8;

/** Where a sum is needed as one number: by one user or, with none, where it stands. */
interface SumExit {
  readonly member: Instruction;
  readonly user?: Instruction;
}

export interface SumWeb {
  /** Definitions come before their uses. */
  readonly members: readonly Instruction[];
  readonly exits: readonly SumExit[];
}

function pickedLanes({ op, indices, operands }: Instruction): readonly number[] {
  return op === "shufflevector" ? indices : [Number(uniformInt(operands[1]!) ?? -1)];
}

/** The vector whose lanes an instruction adds to each other, each of them once, into fewer lanes or a scalar. */
export function foldedVectorOf(inst: Instruction): Value | undefined {
  const picks =
    inst.op === "add"
      ? inst.operands.map((part) => madeBy(part, "shufflevector", "extractelement"))
      : [madeBy(inst, "extractelement")];
  const vector = picks[0]?.operand(0);
  if (!vector || !picks.every((pick) => pick?.operand(0) === vector)) return undefined;
  const lanes = picks.flatMap((pick) => pickedLanes(pick!)).toSorted((a, b) => a - b);
  return lanes.length === laneCount(vector.type) && lanes.every((lane, at) => lane === at) ? vector : undefined;
}

const isLink = (value: Value): value is Instruction => madeBy(value, "add", "sub", "phi") !== undefined;

/** A scalar in a vector of zeros, as a sum in lanes begins. */
function isStart(value: Value): value is Instruction {
  const insertion = madeBy(value, "insertelement");
  const lane = insertion && uniformInt(insertion.operand(2));
  return lane !== undefined && lane >= 0n && lane < laneCount(value.type) && uniformInt(insertion!.operand(0)) === 0n;
}

function summandsOf(inst: Instruction): readonly Value[] {
  const folded = foldedVectorOf(inst);
  return folded ? [folded] : isLink(inst) ? inst.operands : [];
}

/** The folds, and the vectors that go nowhere but into them. */
function findVectors(folds: readonly Instruction[]): Set<Instruction> {
  const members = new Set(folds);
  for (const member of members) {
    for (const summand of summandsOf(member)) if (isLink(summand) || isStart(summand)) members.add(summand);
  }
  const sums = (user: Instruction, vector: Value): boolean => members.has(user) && summandsOf(user).includes(vector);
  const isSummed = (vector: Instruction): boolean =>
    vector.users.every(
      (user) =>
        sums(user, vector) ||
        (madeBy(user, "shufflevector", "extractelement") &&
          user.users.every((fold) => sums(fold, vector) && foldedVectorOf(fold))),
    );
  const doubtful = [...members];
  for (let inst = doubtful.pop(); inst; inst = doubtful.pop()) {
    if (inst.type.kind !== "vector" || !members.has(inst) || isSummed(inst)) continue;
    members.delete(inst);
    doubtful.push(...summandsOf(inst).filter((summand) => summand.kind === "instruction"));
  }
  return members;
}

/** The scalars that the folds are added into, in connected groups. */
function findScalarGroups(folds: readonly Instruction[]): Set<Instruction>[] {
  const reached = new Set(folds);
  for (const scalar of reached) for (const user of scalar.users) if (isLink(user)) reached.add(user);
  return folds.flatMap((fold) => {
    if (!reached.delete(fold)) return [];
    const group = new Set([fold]);
    for (const { operands, users } of group) {
      for (const next of [...operands, ...users])
        if (next.kind === "instruction" && reached.delete(next)) group.add(next);
    }
    return [group];
  });
}

function frequencyOf(block: Block): number {
  let frequency = 1;
  for (let loop = loopsOf(block.fn).around(block); loop; loop = loop.parent) frequency *= TRIPS;
  return frequency;
}

const totalFrequency = (blocks: readonly Block[]): number => blocks.reduce((sum, block) => sum + frequencyOf(block), 0);

export function findSumWeb(instructions: readonly Instruction[]): SumWeb | undefined {
  const isFold = (inst: Instruction): boolean =>
    inst.type.kind === "int" && LANE_WIDTHS.includes(laneBits(inst.type)) && foldedVectorOf(inst) !== undefined;
  const folds = instructions.filter(isFold);
  if (folds.length === 0) return undefined;
  const members = findVectors(folds);
  const exitsOf = (group: ReadonlySet<Instruction>): Required<SumExit>[] =>
    [...group].flatMap((member) =>
      [...new Set(member.users)]
        .filter((user) => !group.has(user) && !(members.has(user) && isStart(user)))
        .map((user) => ({ member, user })),
    );
  const exits = findScalarGroups(folds).flatMap((group): SumExit[] => {
    const own = [...group].filter(isFold);
    const late = exitsOf(group);
    // Value numbering leaves one fold for the users in a block.
    const places = new Map(late.map(({ member, user }) => [`${member.id} ${user.block.id}`, user.block]));
    if (totalFrequency([...places.values()]) >= totalFrequency(own.map(({ block }) => block))) {
      return own.map((member) => ({ member }));
    }
    for (const member of group) members.add(member);
    return late;
  });
  return { members: instructions.filter((inst) => members.has(inst)), exits };
}
