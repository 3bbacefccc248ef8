// Library functions that return a flag and a size, which a host function cannot.
import { arrayType, declareHostFunction, functionType, I8, PTR, structFrom, structType, zeroOf } from "@phiddle/ir";
import type { Builder, Value } from "@phiddle/ir";
import { type IrDefinitions, sizeType } from "./definition.ts";

function flagAndSize(builder: Builder, flag: Value, size: Value): Value {
  const { returns } = builder.fn.type;
  const widened = builder.cast("zext", flag, returns.kind === "array" ? size.type : I8);
  return structFrom(builder, returns, [widened, size]);
}

export const PAIRS: IrDefinitions = {
  _ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm: {
    types: (size) =>
      [structType([I8, size]), arrayType(2, size)].map((pair) => functionType(pair, [PTR, size, size, size])),
    build(builder, params) {
      const { module, type } = builder.fn;
      const hostType = functionType(sizeType(module), type.params);
      const buckets = builder.call(declareHostFunction(module, "hash.grown_buckets", hostType), params);
      return flagAndSize(builder, builder.compare("ne", buckets, zeroOf(buckets.type)), buckets);
    },
  },
};
