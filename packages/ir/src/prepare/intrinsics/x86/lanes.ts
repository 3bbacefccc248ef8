// Expansions of the x86 intrinsics that move, choose and test lanes.
import type { Builder } from "../../../edit/builder.ts";
import { concatenate, hasSignBit, mapLanes, reduceByHalves, signBits, withNumber } from "../../../edit/idioms.ts";
import { zeroOf } from "../../../constants.ts";
import { sequence } from "../../../support/lists.ts";
import type { Value } from "../../../module.ts";
import { F32, F64, I16, I32, I64, I8, intType, laneBits, laneCount, type Type } from "../../../types.ts";
import { exactly, IMMEDIATE, type Intrinsic, type IntrinsicCall } from "../intrinsic.ts";
import { callWasm } from "../wasm.ts";
import { byBlock, filledWith, mix, x86 } from "./signatures.ts";

const indexFor = (lane: Type): Type => intType(laneBits(lane));

/** Only as many low bits of an index count as the table needs. */
function lookUp(builder: Builder, table: Value, indices: Value): Value {
  const wrapped = withNumber(builder, "and", indices, laneCount(table.type) - 1);
  return mapLanes(builder, [wrapped], ([index]) => builder.extractElement(table, index!));
}

function shuffleBytes(builder: Builder, call: IntrinsicCall): Value {
  const indices = withNumber(builder, "and", call.arg(1), 0x8f);
  return byBlock(builder, [call.arg(0), indices], (blocks) => callWasm(builder, "swizzle", filledWith(I8), blocks));
}

function permute(names: string, lane: Type): Intrinsic[] {
  return x86(names, [lane, lane, indexFor(lane)], (builder, call) => lookUp(builder, call.arg(0), call.arg(1)));
}

/** That of doubles reads the second bit of each index. */
function permuteInBlocks(name: string, lane: Type): Intrinsic[] {
  return x86(`avx.${name} avx.${name} avx512.${name}`, [lane, lane, indexFor(lane)], (builder, call) => {
    const indices = lane === F64 ? withNumber(builder, "lshr", call.arg(1), 1) : call.arg(1);
    return byBlock(builder, [call.arg(0), indices], ([table, block]) => lookUp(builder, table!, block!));
  });
}

function permuteTwo(kind: string, lane: Type): Intrinsic[] {
  const name = `avx512.vpermi2var.${kind}`;
  return x86(`${name} ${name} ${name}`, [lane, lane, indexFor(lane), lane], (builder, call) =>
    lookUp(builder, concatenate(builder, [call.arg(0), call.arg(2)]), call.arg(1)),
  );
}

function insertFloat(builder: Builder, call: IntrinsicCall): Value {
  const control = call.immediate(2);
  const lane = builder.extractElement(call.arg(1), (control >> 6) & 3);
  const inserted = builder.insertElement(call.arg(0), lane, (control >> 4) & 3);
  return mix(builder, zeroOf(call.type), inserted, (index) => control & (1 << index));
}

function blend(names: string, lane: Type): Intrinsic[] {
  return x86(names, [lane, lane, lane, lane], (b, call) =>
    b.select(hasSignBit(b, call.arg(2)), call.arg(1), call.arg(0)),
  );
}

function moveMask(names: string, lane: Type): Intrinsic[] {
  return x86(names, [exactly(I32), lane], (b, call) => b.resize(signBits(b, call.arg(0)), I32, "zext"));
}

const not = (builder: Builder, value: Value): Value => withNumber(builder, "xor", value, -1);

function shareNoBit(builder: Builder, left: Value, right: Value): Value {
  return builder.compare("eq", reduceByHalves(builder, "or", builder.binary("and", left, right)), zeroOf(I64));
}

function bitTest(flag: string, holds: (builder: Builder, left: Value, right: Value) => Value): Intrinsic[] {
  const build: Intrinsic["build"] = (builder, { args }) => {
    const [left, right] = args.map((arg) =>
      laneBits(arg.type) === 64 ? arg : builder.cast("bitcast", arg, filledWith(I64)),
    );
    return builder.cast("zext", holds(builder, left!, right!), I32);
  };
  // Older releases took floats.
  return [
    ...x86(`sse41.ptest${flag} avx.ptest${flag}`, [exactly(I32), I64, I64], build),
    ...x86(`sse41.ptest${flag}`, [exactly(I32), F32, F32], build),
  ];
}

/** The immediate is a truth table, whose row the three operands' bits spell. */
function ternaryLogic(builder: Builder, call: IntrinsicCall): Value {
  const row = (number: number): Value =>
    call.args
      .slice(0, 3)
      .map((operand, place) => (number & (4 >> place) ? operand : not(builder, operand)))
      .reduce((all, term) => builder.binary("and", all, term));
  const trueRows = sequence(8).filter((number) => call.immediate(3) & (1 << number));
  return trueRows.map(row).reduce((any, term) => builder.binary("or", any, term), zeroOf(call.type));
}

export const LANES: readonly Intrinsic[][] = [
  x86("ssse3.pshuf.b.128 avx2.pshuf.b avx512.pshuf.b", [I8, I8, I8], shuffleBytes),
  permute("avx512.permvar.qi avx512.permvar.qi avx512.permvar.qi", I8),
  permute("avx512.permvar.hi avx512.permvar.hi avx512.permvar.hi", I16),
  permute("- avx2.permd avx512.permvar.si", I32),
  permute("- avx512.permvar.di avx512.permvar.di", I64),
  permute("- avx2.permps avx512.permvar.sf", F32),
  permute("- avx512.permvar.df avx512.permvar.df", F64),
  permuteInBlocks("vpermilvar.ps", F32),
  permuteInBlocks("vpermilvar.pd", F64),
  ...Object.entries({ qi: I8, hi: I16, d: I32, q: I64, ps: F32, pd: F64 }).map((entry) => permuteTwo(...entry)),
  x86("sse41.insertps", [F32, F32, F32, IMMEDIATE], insertFloat),
  blend("sse41.pblendvb avx2.pblendvb", I8),
  blend("sse41.blendvps avx.blendv.ps", F32),
  blend("sse41.blendvpd avx.blendv.pd", F64),
  moveMask("sse2.pmovmskb avx2.pmovmskb", I8),
  moveMask("sse.movmsk.ps avx.movmsk.ps", F32),
  moveMask("sse2.movmsk.pd avx.movmsk.pd", F64),
  bitTest("z", shareNoBit),
  bitTest("c", (b, left, right) => shareNoBit(b, not(b, left), right)),
  bitTest("nzc", (b, left, right) =>
    not(b, b.binary("or", shareNoBit(b, left, right), shareNoBit(b, not(b, left), right))),
  ),
  x86("avx512.pternlog.d avx512.pternlog.d avx512.pternlog.d", [I32, I32, I32, I32, IMMEDIATE], ternaryLogic),
  x86("avx512.pternlog.q avx512.pternlog.q avx512.pternlog.q", [I64, I64, I64, I64, IMMEDIATE], ternaryLogic),
];
