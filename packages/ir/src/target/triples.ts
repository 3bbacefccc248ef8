// The data layout that a target triple implies, as `opt` 22 infers it. Only what bears on sizes, alignments and address
// spaces is kept. As in LLVM, a triple's parts count by their place: `arch-vendor-os-environment`.

interface Triple {
  readonly arch: string;
  readonly vendor: string;
  readonly os: string;
  /** With the object format, if the triple ends in one. */
  readonly environment: string;
}

const isDarwin = ({ os }: Triple): boolean => /^(darwin|macos|(i|tv|watch|bridge|xr|vision)os|driverkit)/.test(os);
const isWindows = ({ os }: Triple): boolean => /^(windows|win32)/.test(os);

function objectFormat(target: Triple): string {
  const stated = /(x?coff|elf|goff|macho)$/.exec(target.environment)?.[0];
  return stated ?? (isDarwin(target) ? "macho" : isWindows(target) || target.os.startsWith("uefi") ? "coff" : "elf");
}

const when = (condition: boolean, items: string): string => (condition ? `-${items}` : "");

/** Microsoft's `__ptr32` and `__ptr64`. */
const SIZED_POINTERS = "p270:32:32-p271:32:32-p272:64:64";
const OPENCL = "i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024";
const AMDGPU_POINTERS =
  "p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32";
/** `i8` and `i16` variables prefer a word each. */
const WORD_VARIABLES = "i8:8:32-i16:16:32";

function x86(target: Triple): string {
  const start = `p:32:32-${SIZED_POINTERS}`;
  if (target.os.startsWith("elfiamcu")) return `${start}-i64:32-f64:32-f128:32-a:0:32`;
  if (!isWindows(target)) return `${start}-i128:128-f64:32:64-f80:${isDarwin(target) ? 128 : 32}`;
  return `${start}-i64:64-i128:128-f80:${/^(gnu|cygnus|itanium)/.test(target.environment) ? 32 : 128}-a:0:32`;
}

function amd64({ os, environment }: Triple): string {
  const rest = when(/^(gnu|musl)x32/.test(environment), "p:32:32") + when(os.startsWith("elfiamcu"), "f128:32-a:0:32");
  return `${SIZED_POINTERS}-i64:64-i128:128-f80:128${rest}`;
}

function aarch64(target: Triple): string {
  const format = objectFormat(target);
  const isNarrow = format === "macho" ? target.arch.endsWith("_32") : target.environment.startsWith("gnu_ilp32");
  return `${SIZED_POINTERS}-i64:64-i128:128${when(format === "elf", WORD_VARIABLES)}${when(isNarrow, "p:32:32")}`;
}

/** By the calling standard: AAPCS, its form for watches, or the older APCS. */
function arm(target: Triple): string {
  const { arch, os, environment } = target;
  const isMachO = objectFormat(target) === "macho";
  const isMicrocontroller = /v[\d.]+(e|s)?m/.test(arch);
  const isAapcs = isMachO
    ? /^eabi(?!hf)/.test(environment) || !(isDarwin(target) || isWindows(target) || os === "linux") || isMicrocontroller
    : !os.startsWith("netbsd") || /eabi|android/.test(environment);
  if (isAapcs) return "p:32:32-i64:64-v128:64:128-a:0:32";
  return isMachO && arch.endsWith("v7k") ? "p:32:32-i64:64-a:0:32" : "p:32:32-f64:32:64-v64:32:64-v128:32:128-a:0:32";
}

function mips64({ arch, vendor, environment }: Triple): string {
  const isN32 = /^(gnu|musl)abin32/.test(environment) || (arch.startsWith("mipsn32") && !vendor);
  return `${WORD_VARIABLES}-i64:64-i128:128${when(isN32, "p:32:32")}`;
}

const powerpc = ({ os }: Triple): string => `p:32:32-i64:64${when(os.startsWith("aix"), "f64:32:64")}`;

const powerpc64 = ({ os }: Triple): string =>
  `i64:64-i128:128${when(os.startsWith("aix"), "f64:32:64")}${when(os.startsWith("lv2"), "p:32:32")}`;

function spirv64({ vendor, os }: Triple): string {
  return `${OPENCL}-G1${when(vendor === "amd" && os.startsWith("amdhsa"), "P4")}${when(vendor === "intel", "P9")}`;
}

function wasm({ arch, os }: Triple): string {
  const rest = when(arch === "wasm32", "p:32:32") + when(os.startsWith("emscripten"), "f128:64");
  return `p10:8:8-p20:8:8-i64:64-i128:128${rest}`;
}

/** By the whole name of the architecture. */
const LAYOUTS: readonly (readonly [RegExp, string | ((target: Triple) => string)])[] = [
  [/^(unknown|(amdil|hsail)(64)?|kalimba|renderscript(32|64)|shave)?$/, ""],
  [/^(i[3-9]86|tce(le)?)$/, x86],
  [/^(x86_64h?|amd64)$/, amd64],
  [/^(aarch64(_be|_32|_lfi)?|arm64(_32|ec?)?)$/, aarch64],
  [/^(arm|thumb|xscale)(eb)?(v\d[\w.]*)?$/, arm],
  [/^mips(eb|(allegrex|isa32r6|r6)?(el)?)$/, `p:32:32-${WORD_VARIABLES}-i64:64`],
  [/^mips(64eb|(64|n32|isa64)(r6)?(el)?)$/, mips64],
  [/^(powerpcspe|(powerpc|ppc|ppc32)(le)?)$/, powerpc],
  [/^(ppu|(powerpc|ppc)64(le)?)$/, powerpc64],
  [/^(riscv32(be)?|loongarch32)$/, "p:32:32-i64:64"],
  [/^(riscv64(be)?|loongarch64|sparc(v9|64)|bpf(e[lb]|_[lb]e)?)$/, "i64:64-i128:128"],
  [/^sparc(el)?$/, "p:32:32-i64:64-i128:128-f128:64"],
  [/^(s390x|systemz)$/, ({ os }) => `i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16${when(os === "zos", "p1:32:32")}`],
  [/^wasm(32|64)$/, wasm],
  [/^amdgcn$/, `${AMDGPU_POINTERS}-${OPENCL}-A5-G1`],
  [/^r600$/, `p:32:32-${OPENCL}-A5-G1`],
  [/^nvptx$/, "p:32:32-i64:64-i128:128-i256:256"],
  [/^nvptx64$/, "p6:32:32-i64:64-i128:128-i256:256"],
  [/^spir(64)?$/, `${OPENCL}-G1`],
  [/^spirv(1\.\d)?$/, `${OPENCL}-G10`],
  [/^spirv32(v1\.\d)?$/, `p:32:32-${OPENCL}-G1`],
  [/^spirv64(v1\.\d)?$/, spirv64],
  [/^dxil(v1\.\d)?$/, "p:32:32-i1:32-i64:64-v48:16-v96:32-v192:64"],
  [/^(arc|xcore)$/, `p:32:32-i1:8:32-${WORD_VARIABLES}-i64:32-f64:32-a:0:32`],
  [/^avr$/, "P1-p:16:8-i16:8-i32:8-i64:8-f32:8-f64:8-a:8"],
  [/^csky$/, "p:32:32-i64:32-f64:32-v64:32-v128:32-a:0:32"],
  [/^hexagon$/, "p:32:32-i64:64-a:0"],
  [/^lanai$/, "p:32:32-i64:64-a:0:32"],
  [/^m68k$/, "p:32:16:32-i32:16:32-a:0:16"],
  [/^msp430$/, "p:16:16-i32:16-i64:16-f32:16-f64:16-a:8"],
  [/^ve$/, "i64:64-v128:64-v256:64-v512:64-v1024:64-v2048:64-v4096:64-v8192:64-v16384:64"],
  [/^xtensa$/, `p:32:32-${WORD_VARIABLES}-i64:64`],
];

const BIG_ENDIAN = /eb$|ebv|be$|^(mips|powerpc|ppc|sparc)(?!.*(el|le)$)|^(ppu|s390x|systemz|lanai|m68k)$/;

/** Empty for LLVM's default layout, and `undefined` for an architecture that LLVM does not know. */
export function layoutOfTriple(triple: string): string | undefined {
  const [arch = "", vendor = "", os = "", ...rest] = triple.split("-");
  const layout = LAYOUTS.find(([pattern]) => pattern.test(arch))?.[1];
  const items = typeof layout === "function" ? layout({ arch, vendor, os, environment: rest.join("-") }) : layout;
  return items && `${BIG_ENDIAN.test(arch) ? "E" : "e"}-${items}`;
}
