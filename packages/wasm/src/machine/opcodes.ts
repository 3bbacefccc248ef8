// The WebAssembly instructions that we select, by their names in the text format.

export type ValueType = "i32" | "i64" | "f32" | "f64" | "v128";

export interface WasmSignature {
  readonly params: readonly ValueType[];
  readonly result: ValueType | undefined;
}

export interface WasmOpcode {
  readonly name: string;
  readonly code: number;
  readonly isSimd: boolean;
  readonly result: ValueType | undefined;
  /** Of a load or store: the logarithm of its size. */
  readonly alignment: number | undefined;
}

const INT_COMPARES = "eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u";
const FLOAT_COMPARES = "eq ne lt gt le ge";
const INT_ARITHMETIC = "clz ctz popcnt add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u rotl rotr";
const FLOAT_ARITHMETIC = "abs neg ceil floor trunc nearest sqrt add sub mul div min max copysign";
const CONVERSIONS = "convert_i32_s convert_i32_u convert_i64_s convert_i64_u";
const TRUNCATIONS = "trunc_sat_f32_s trunc_sat_f32_u trunc_sat_f64_s trunc_sat_f64_u";
const LANE_FLOAT_ARITHMETIC = "abs neg - sqrt add sub mul div min max pmin pmax";
const halves = (verb: string, from: string): string =>
  `${verb}_low_${from}_s ${verb}_high_${from}_s ${verb}_low_${from}_u ${verb}_high_${from}_u`;

/** A first code, a prefix, and the names that follow on from it. A dash skips a code. */
type OpcodeRun = readonly [number, string, string];

/** Codes from this one on stand after the prefix byte 0xfc. */
export const MISCELLANEOUS = 0x100;

const SCALAR_RUNS: readonly OpcodeRun[] = [
  [0x28, "i32", "load - - - load8_s load8_u load16_s load16_u - - - - - - store - - - store8 store16"],
  [0x29, "i64", "load - - - - - - load8_s load8_u load16_s load16_u load32_s load32_u"],
  [0x37, "i64", "store - - - - store8 store16 store32"],
  [0x2a, "f32", "load"],
  [0x2b, "f64", "load"],
  [0x38, "f32", "store"],
  [0x39, "f64", "store"],
  [0x45, "i32", `eqz ${INT_COMPARES}`],
  [0x50, "i64", `eqz ${INT_COMPARES}`],
  [0x5b, "f32", FLOAT_COMPARES],
  [0x61, "f64", FLOAT_COMPARES],
  [0x67, "i32", INT_ARITHMETIC],
  [0x79, "i64", INT_ARITHMETIC],
  [0x8b, "f32", FLOAT_ARITHMETIC],
  [0x99, "f64", FLOAT_ARITHMETIC],
  [0xa7, "i32", "wrap_i64"],
  [0xac, "i64", "extend_i32_s extend_i32_u"],
  [0xb2, "f32", `${CONVERSIONS} demote_f64 - - - - - - - reinterpret_i32`],
  [0xb7, "f64", `${CONVERSIONS} promote_f32 - - - reinterpret_i64`],
  [0xbc, "i32", "reinterpret_f32 - - - extend8_s extend16_s"],
  [0xbd, "i64", "reinterpret_f64 - - - - extend8_s extend16_s extend32_s"],
  [MISCELLANEOUS, "i32", TRUNCATIONS],
  [MISCELLANEOUS + 4, "i64", TRUNCATIONS],
];

const SIMD_RUNS: readonly OpcodeRun[] = [
  [0x00, "v128", "load load8x8_s load8x8_u load16x4_s load16x4_u load32x2_s load32x2_u"],
  [0x07, "v128", "load8_splat load16_splat load32_splat load64_splat store"],
  [0x0d, "i8x16", "shuffle swizzle splat - - - - - extract_lane_s extract_lane_u replace_lane"],
  [0x10, "i16x8", "splat - - - - - - - extract_lane_s extract_lane_u replace_lane"],
  [0x11, "i32x4", "splat - - - - - - - - - extract_lane replace_lane"],
  [0x12, "i64x2", "splat - - - - - - - - - - extract_lane replace_lane"],
  [0x13, "f32x4", "splat - - - - - - - - - - - extract_lane replace_lane"],
  [0x14, "f64x2", "splat - - - - - - - - - - - - extract_lane replace_lane"],
  [0x23, "i8x16", INT_COMPARES],
  [0x2d, "i16x8", INT_COMPARES],
  [0x37, "i32x4", INT_COMPARES],
  [0x41, "f32x4", FLOAT_COMPARES],
  [0x47, "f64x2", FLOAT_COMPARES],
  [0x4d, "v128", "not and andnot or xor bitselect any_true load8_lane load16_lane load32_lane load64_lane"],
  [0x58, "v128", "store8_lane store16_lane store32_lane store64_lane load32_zero load64_zero"],
  [0x5e, "f32x4", "demote_f64x2_zero - - - - - - - - ceil floor trunc nearest"],
  [0x5f, "f64x2", "promote_low_f32x4"],
  [0x60, "i8x16", "abs neg popcnt all_true bitmask narrow_i16x8_s narrow_i16x8_u - - - - shl shr_s shr_u"],
  [0x6e, "i8x16", "add add_sat_s add_sat_u sub sub_sat_s sub_sat_u - - min_s min_u max_s max_u - avgr_u"],
  [0x74, "f64x2", "ceil floor - - - - trunc"],
  [0x94, "f64x2", "nearest"],
  [0x7c, "i16x8", "extadd_pairwise_i8x16_s extadd_pairwise_i8x16_u"],
  [0x7e, "i32x4", "extadd_pairwise_i16x8_s extadd_pairwise_i16x8_u"],
  [0x80, "i16x8", `abs neg q15mulr_sat_s all_true bitmask narrow_i32x4_s narrow_i32x4_u ${halves("extend", "i8x16")}`],
  [0x8b, "i16x8", "shl shr_s shr_u add add_sat_s add_sat_u sub sub_sat_s sub_sat_u - mul min_s min_u max_s max_u"],
  [0x9b, "i16x8", `avgr_u ${halves("extmul", "i8x16")}`],
  [0xa0, "i32x4", `abs neg - all_true bitmask - - ${halves("extend", "i16x8")} shl shr_s shr_u add - - sub`],
  [0xb5, "i32x4", `mul min_s min_u max_s max_u dot_i16x8_s - ${halves("extmul", "i16x8")}`],
  [0xc0, "i64x2", `abs neg - all_true bitmask - - ${halves("extend", "i32x4")} shl shr_s shr_u add - - sub`],
  [0xd5, "i64x2", `mul eq ne lt_s gt_s le_s ge_s ${halves("extmul", "i32x4")}`],
  [0xe0, "f32x4", LANE_FLOAT_ARITHMETIC],
  [0xec, "f64x2", LANE_FLOAT_ARITHMETIC],
  [0xf8, "i32x4", "trunc_sat_f32x4_s trunc_sat_f32x4_u - - trunc_sat_f64x2_s_zero trunc_sat_f64x2_u_zero"],
  [0xfa, "f32x4", "convert_i32x4_s convert_i32x4_u"],
  [0xfe, "f64x2", "convert_low_i32x4_s convert_low_i32x4_u"],
];

function resultOf(prefix: string, verb: string, isSimd: boolean): ValueType | undefined {
  if (verb.startsWith("store")) return undefined;
  if (!isSimd) return /^(eqz?|ne|[lg][te](_.)?)$/.test(verb) ? "i32" : (prefix as ValueType);
  if (/_true|bitmask|extract_lane_/.test(verb)) return "i32";
  return verb === "extract_lane" ? (prefix.slice(0, 3) as ValueType) : "v128";
}

function alignmentOf(prefix: string, verb: string): number | undefined {
  const access = /^(?:load|store)(\d*)x?(\d*)/.exec(verb);
  if (!access) return undefined;
  return Math.log2((Number(access[1] || prefix.slice(1)) * Number(access[2] || 1)) / 8);
}

function opcodesOf([first, prefix, verbs]: OpcodeRun, isSimd: boolean): WasmOpcode[] {
  return verbs.split(" ").flatMap((verb, index) => {
    if (verb === "-") return [];
    const [result, alignment] = [resultOf(prefix, verb, isSimd), alignmentOf(prefix, verb)];
    return [{ name: `${prefix}.${verb}`, code: first + index, isSimd, result, alignment }];
  });
}

const ALL = [
  ...SCALAR_RUNS.flatMap((run) => opcodesOf(run, false)),
  ...SIMD_RUNS.flatMap((run) => opcodesOf(run, true)),
];

export const OPCODES: ReadonlyMap<string, WasmOpcode> = new Map(ALL.map((opcode) => [opcode.name, opcode]));

export const WIDTH: Readonly<Record<ValueType, number>> = { i32: 32, i64: 64, f32: 32, f64: 64, v128: 128 };
