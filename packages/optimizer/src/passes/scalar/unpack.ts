// Splits the loads and stores of small structs that travel as integers, as they do through C's calls, into those of
// their fields. The vectoriser then sees interleaved arrays, where it would have unpacked and packed each lane.
//
//   %w = load i32, %p; %g = trunc (lshr %w, 8); ...; store (or (zext %r), ...), %q     =>     %g = load i8, %p + 1; ...
//
// It takes a block that stores an integer which is packed from fields of one width, if it also loads one of that type
// and only takes it apart.
import { alignAt, Builder, Flag, type Instruction, laneBits, madeBy, tabulate, uniformInt } from "@phiddle/ir";
import type { Block, Value } from "@phiddle/ir";
import { isPlainAccess, pointerOf } from "../../analysis/accesses.ts";
import { fieldOf } from "../../combine/fields.ts";
import { offsetPointer } from "../../emit/addresses.ts";
import { changeEach, type Pass } from "../../pass.ts";

const WIDTHS = [8, 16, 32];

/** The fields of a stored value, from the lowest. */
function fieldsOf(store: Instruction): Value[] | undefined {
  const packed = madeBy(store.operand(0), "or");
  const bits = packed?.type.kind === "int" && packed.users.length === 1 ? packed.type.bits : 0;
  return WIDTHS.filter((width) => width < bits && bits <= 64 && bits % width === 0)
    .map((width) => tabulate(bits / width, (index) => fieldOf(packed!, index * width, width)))
    .find((fields) => fields.every((field) => typeof field === "object"));
}

/** Each use of a load with the byte at which it starts, if all take whole bytes of it. */
function extractionsOf(load: Instruction): [Instruction, number][] | undefined {
  const found = load.users.flatMap((user): [Instruction, number][] =>
    user.op === "lshr" ? user.users.map((next) => [next, Number(uniformInt(user.operand(1)) ?? NaN) / 8]) : [[user, 0]],
  );
  const takesBytes = ([{ op, type }, offset]: [Instruction, number]): boolean =>
    op === "trunc" &&
    WIDTHS.includes(laneBits(type)) &&
    Number.isInteger(offset) &&
    offset >= 0 &&
    8 * offset + laneBits(type) <= laneBits(load.type);
  return found.length > 1 && found.every(takesBytes) ? found : undefined;
}

function placeIn(access: Instruction, offset: number, builder: Builder): [pointer: Value, align: number] {
  const flags = Flag.inbounds | Flag.nusw | Flag.nuw;
  return [offsetPointer(builder, pointerOf(access), offset, flags), alignAt(access.align, offset)];
}

function unpack(block: Block): boolean {
  const accesses = block.instructions().filter(isPlainAccess);
  const stores = accesses.filter((inst) => inst.op === "store" && fieldsOf(inst));
  const types = new Set(stores.map((store) => store.operand(0).type));
  const loads = accesses.filter((inst) => inst.op === "load" && types.has(inst.type) && extractionsOf(inst));
  if (loads.length === 0) return false;
  for (const store of stores) {
    const builder = Builder.before(store);
    fieldsOf(store)!.forEach((field, index) =>
      builder.store(field, ...placeIn(store, (index * laneBits(field.type)) / 8, builder)),
    );
    store.erase();
  }
  for (const load of loads) {
    const builder = Builder.before(load);
    for (const [field, offset] of extractionsOf(load) ?? []) {
      field.replaceWith(builder.load(field.type, ...placeIn(load, offset, builder)));
    }
  }
  return true;
}

export const unpackStructs: Pass = { name: "unpack-structs", run: (fn) => changeEach(fn.blocks, unpack) };
