// Checks a value against its attributes or metadata. Violating most of them makes it poison; violating `noundef` or
// `dereferenceable` is undefined behaviour.
import { type Attributes, formatOf, leastNormalOf, memberType, type Type } from "@phiddle/ir";
import { restrictsValue } from "../contracts/flags.ts";
import { addressText, memoryFault, misuseText, placeText, taintFault } from "../memory/faults.ts";
import { holds, pointerOf } from "../memory/memory.ts";
import type { State } from "../state.ts";
import { floatOf, type Lane, poisonLane } from "../values/lanes.ts";
import { reportClaim } from "./buffer-accesses.ts";

const QUIET_BIT: Record<string, bigint> = { half: 1n << 9n, bfloat: 1n << 6n, float: 1n << 22n, double: 1n << 51n };

/** The scalar type within an array or a struct, for attributes of floats, which allow only aggregates of one type. */
export function innermostType(type: Type): Type {
  const member = memberType(type, 0);
  return member ? innermostType(member) : type;
}

/** `subject` is such as "argument 2 of '@f'". */
export function applyAttributes(
  state: State,
  lanes: readonly Lane[],
  type: Type,
  attrs: Attributes,
  subject: () => string,
): readonly Lane[] {
  const hold = (lane: Lane): Lane => {
    const violation = lane.taint ? undefined : violationOf(lane, innermostType(type), attrs);
    return violation ? poisonLane(state.cause(`${subject()} ${violation}`), lane.bits, lane.provenance) : lane;
  };
  const held = restrictsValue(attrs) ? lanes.map(hold) : lanes;
  const size = attrs.dereferenceable ?? attrs.dereferenceableOrNull;
  if (!attrs.noundef && !size) return held;
  for (const lane of held) {
    if (lane.taint) throw taintFault(`${subject()} is '${size ? "dereferenceable" : "noundef"}', but is`, lane.taint);
    if (size && (lane.bits !== 0n || attrs.dereferenceable)) checkDereferenceable(state, lane, size, subject);
    const target = size && attrs.writable && state.memory.allocationOf(pointerOf(lane));
    if (target && target.isReadOnly) throw memoryFault(`${subject()} is 'writable', but points at a constant`, target);
  }
  return held;
}

function violationOf(lane: Lane, type: Type, attrs: Attributes): string | undefined {
  const { bits } = lane;
  if (type.kind === "ptr") {
    if (attrs.nonnull && bits === 0n) return "was null, but is 'nonnull'";
    if (attrs.align && bits % BigInt(attrs.align) !== 0n) return `was not aligned, but is 'align ${attrs.align}'`;
  }
  const isWithin = ([low, end]: readonly [bigint, bigint]): boolean =>
    low <= end ? bits >= low && bits < end : bits >= low || bits < end;
  if (type.kind === "int" && attrs.ranges && !attrs.ranges.some(isWithin)) return "was outside its 'range'";
  if (type.kind === "float" && (attrs.nofpclass ?? 0) & (1 << floatClass(lane, type))) {
    return "was of a class that its 'nofpclass' rules out";
  }
  return undefined;
}

/** The number of the class's bit in the mask of `llvm.is.fpclass`. */
function floatClass(lane: Lane, type: Type): number {
  const [format, value] = [formatOf(type), floatOf(type, lane)];
  if (Number.isNaN(value)) return lane.bits & QUIET_BIT[format]! ? 1 : 0;
  const magnitude = Math.abs(value);
  const rank = [0, leastNormalOf(format), Infinity].filter((bound) => magnitude > 0 && magnitude >= bound).length;
  return value < 0 || Object.is(value, -0) ? 5 - rank : 6 + rank;
}

/** Only the bounds: a dangling pointer is reported where it is used. */
export function checkDereferenceable(state: State, lane: Lane, size: number, subject: () => string): void {
  const pointer = pointerOf(lane);
  const allocation = state.memory.allocationOf(pointer);
  if (allocation ? holds(allocation, pointer.address, size) : pointer.allocation !== 0) return;
  reportClaim(state, pointer, size);
  const claim = `${subject()} is 'dereferenceable(${size})', but`;
  if (lane.bits === 0n) throw memoryFault(`${claim} is null`);
  if (!allocation) throw memoryFault(`${claim} is ${addressText(lane.bits)}, which belongs to no allocation`);
  throw memoryFault(`out of bounds: ${claim} points ${placeText(allocation, pointer.address)}`, allocation);
}

/** For a pointer that must be dereferenceable at this very moment. */
export function checkLive(state: State, lane: Lane, subject: string): void {
  const allocation = state.memory.allocationOf(pointerOf(lane));
  if (allocation?.status === "live") return;
  const misuse = allocation ? misuseText(allocation) : "use after free or return";
  throw memoryFault(`${misuse}: ${subject} is not dereferenceable`, allocation);
}
