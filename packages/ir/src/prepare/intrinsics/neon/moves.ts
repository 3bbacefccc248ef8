// Expansions of NEON's loads and stores of several registers, and of its table lookups.
import type { Builder } from "../../../edit/builder.ts";
import { concatenate, lengthen, slice, structFrom, withNumber } from "../../../edit/idioms.ts";
import { tabulate } from "../../../support/lists.ts";
import type { Value } from "../../../module.ts";
import { I8, laneCount, laneType, memberType, vectorType } from "../../../types.ts";
import {
  both,
  exactly,
  type Intrinsic,
  like,
  NOTHING,
  POINTER,
  RESULT,
  structOf,
  type TypeRule,
} from "../intrinsic.ts";
import { interleaved } from "../generic/vector.ts";
import { callWasm } from "../wasm.ts";
import { ANY_REGISTER, INT_REGISTER } from "./signatures.ts";

const TABLE_BYTES = 16;
const TABLE = vectorType(TABLE_BYTES, I8);

function load(name: string, count: number, isInterleaved: boolean): Intrinsic {
  const register: TypeRule = (type, call) => ANY_REGISTER(type, call) && type === memberType(call.type, 0);
  return {
    name,
    returns: structOf(...tabulate(count, () => register)),
    params: [POINTER],
    isInline: true,
    build(builder, call) {
      const part = memberType(call.type, 0)!;
      const length = laneCount(part);
      const whole = builder.load(vectorType(count * length, laneType(part)), call.arg(0), 1);
      const partAt = (index: number): Value =>
        isInterleaved ? slice(builder, whole, index, length, count) : slice(builder, whole, index * length, length);
      return structFrom(builder, call.type, tabulate(count, partAt));
    },
  };
}

function store(name: string, count: number, join: (builder: Builder, parts: readonly Value[]) => Value): Intrinsic {
  return {
    name,
    returns: NOTHING,
    params: [...tabulate(count, () => both(ANY_REGISTER, like(0))), POINTER],
    isInline: true,
    build: (builder, call) => builder.store(join(builder, call.args.slice(0, count)), call.arg(count), 1),
  };
}

/** An index that is past a table gives zero there, so the tables' answers can be merged. */
function lookUp(count: number): Intrinsic {
  return {
    name: `tbl${count}`,
    returns: both(INT_REGISTER, (type) => laneType(type) === I8),
    params: [...tabulate(count, () => exactly(TABLE)), RESULT],
    build(builder, call) {
      const length = laneCount(call.type);
      const indices = lengthen(builder, call.arg(count), TABLE_BYTES);
      const answers = tabulate(count, (table) =>
        callWasm(builder, "swizzle", TABLE, [
          call.arg(table),
          withNumber(builder, "sub", indices, table * TABLE_BYTES),
        ]),
      );
      const merged = answers.reduce((all, answer) => builder.binary("or", all, answer));
      return slice(builder, merged, 0, length);
    },
  };
}

export const MOVES: readonly Intrinsic[] = [
  ...[2, 3, 4].flatMap((count) => [
    load(`ld${count}`, count, true),
    load(`ld1x${count}`, count, false),
    store(`st${count}`, count, interleaved),
    store(`st1x${count}`, count, concatenate),
  ]),
  ...[1, 2, 3, 4].map(lookUp),
];
