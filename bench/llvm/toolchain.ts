// Compiles a kernel with LLVM, at `-O3` for wasm32 with SIMD. MLIR goes through `mlir-opt` first, by several recipes.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pathOf, runTool } from "../support/tools.ts";
import type { Binary } from "./instance.ts";
import type { Kernel } from "./kernel.ts";

const tile = (sizes: string): string => `affine-loop-tile{${sizes} separate}`;

const jam = (factor: number): string =>
  `affine-loop-unroll-jam{unroll-jam-factor=${factor}},affine-loop-invariant-code-motion,affine-scalrep`;

const vectorize = (lanes: number, options = "test-fastest-varying=0"): string =>
  `affine-super-vectorize{virtual-vector-size=${lanes} ${options}}`;

const FUSE = "affine-loop-fusion,affine-scalrep";

/** The affine passes that are tried on each MLIR kernel. */
const RECIPES = {
  plain: "",
  "tile 4": tile("tile-size=4"),
  "tile 8": tile("tile-size=8"),
  "tile 32": tile("tile-size=32"),
  "tile 4x8x1": tile("tile-sizes=4,8,1"),
  "tile 1x64x1": tile("tile-sizes=1,64,1"),
  "jam 2": jam(2),
  "jam 4": jam(4),
  "jam 8": jam(8),
  "vector 4": vectorize(4),
  "vector 16": vectorize(16),
  "vector 32": vectorize(32),
  "outer 4": vectorize(4, "test-fastest-varying=1"),
  "reduce 4": vectorize(4, "test-fastest-varying=0 vectorize-reductions"),
  "reduce 16": vectorize(16, "test-fastest-varying=0 vectorize-reductions"),
  fuse: FUSE,
  "fuse, jam 4": `${FUSE},${jam(4)}`,
};

type Recipe = keyof typeof RECIPES;

/** Turns `linalg` into affine loops on memrefs, for the recipes. On tensors, elementwise ops are fused first. */
const LINALG_TO_AFFINE = [
  "linalg-generalize-named-ops,linalg-fuse-elementwise-ops,canonicalize,cse",
  "one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}",
  "canonicalize,buffer-deallocation-pipeline,convert-bufferization-to-memref",
  "convert-linalg-to-affine-loops,fold-memref-alias-ops,canonicalize",
];

/** A 32-bit index suits wasm32, but the lowering of the vector dialect knows only 64. */
const indexBits = ({ source }: Kernel, recipe: Recipe): 32 | 64 =>
  RECIPES[recipe].includes("vectorize") || source.includes("vector<") ? 64 : 32;

/** To LLVM IR in which memref arguments do not overlap, and tensors come from the host's `malloc`. */
function lowerMlir(kernel: Kernel, recipe: Recipe): string {
  const { source, hasDynamicSizes } = kernel;
  const index = `index-bitwidth=${indexBits(kernel, recipe)}`;
  const onFunctions = [
    RECIPES[recipe],
    "canonicalize,convert-vector-to-scf{full-unroll},expand-strided-metadata,lower-affine",
  ];
  const pipeline = [
    ...(source.includes("linalg.") ? LINALG_TO_AFFINE : []),
    `func.func(${onFunctions.filter(Boolean).join()})`,
    ...(source.includes("bf16") ? ["arith-expand{include-bf16}"] : []),
    "convert-scf-to-cf,convert-vector-to-llvm{vector-contract-lowering=outerproduct}",
    "convert-math-to-llvm,convert-ub-to-llvm",
    `finalize-memref-to-llvm{${index} use-generic-functions},convert-arith-to-llvm{${index}}`,
    `convert-func-to-llvm{${index} ${hasDynamicSizes ? "" : "use-bare-ptr-memref-call-conv"}}`,
    `convert-cf-to-llvm{${index}},reconcile-unrealized-casts`,
  ];
  const lowered = runTool("mlir-opt", [`--pass-pipeline=builtin.module(${pipeline.join()})`], source);
  return runTool("mlir-translate", ["--mlir-to-llvmir"], lowered)
    .replaceAll(/^define .*/gm, (line) => line.replaceAll("ptr %", "ptr noalias %"))
    .replace(
      /^declare ptr (@_mlir_memref_to_llvm_alloc.*)/m,
      'declare noalias align 64 ptr $1 "wasm-import-name"="malloc"',
    )
    .replace(/^declare void @_mlir_memref_to_llvm_free.*/m, '$& "wasm-import-name"="free"');
}

/** Drops the source's target, and the marks of `-O0` and `-O1` that would hold `-O3` back. */
const retarget = (source: string): string =>
  source
    .replaceAll(/^target (datalayout|triple) .*/gm, "")
    .replaceAll(/ "(target-cpu|target-features|tune-cpu|frame-pointer|probe-stack)"="[^"]*"/g, "")
    .replaceAll(/ (noinline|optnone)\b/g, "")
    .replaceAll("llvm.loop.unroll.disable", "ignored");

const CACHE = fileURLToPath(new URL("../../node_modules/.cache/bench-llvm/", import.meta.url));
const LIBRARIES = [pathOf("wasi-libc"), pathOf("compiler-rt")];
/** A new LLVM, or a change to this file, outdates the cache. */
const CACHE_VERSION = runTool("clang", ["--version"]) + readFileSync(import.meta.filename, "utf8");

mkdirSync(CACHE, { recursive: true });
const SCRATCH = mkdtempSync(join(CACHE, "run-"));
const [OBJECT, LINKED] = [join(SCRATCH, "kernel.o"), join(SCRATCH, "kernel.wasm")];
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

/** Runs every tool, with no cache, and gives the path of the module. */
export function compileWithLlvm(kernel: Kernel, recipe: Recipe = "plain"): string {
  const ir = kernel.language === "mlir" ? lowerMlir(kernel, recipe) : retarget(kernel.source);
  runTool("clang", ["--target=wasm32", "-O3", "-msimd128", "-c", "-x", "ir", "-", "-o", OBJECT], ir);
  const flags = ["--no-entry", `--export=${kernel.name}`, "--export=__heap_base", "--allow-undefined"];
  runTool("wasm-ld", [...flags, OBJECT, ...(kernel.needsLibm ? LIBRARIES : []), "-o", LINKED]);
  return LINKED;
}

/** Empty if the recipe does not apply to the kernel. */
function cachedModule(kernel: Kernel, recipe: Recipe): Buffer<ArrayBuffer> {
  const key = JSON.stringify([
    CACHE_VERSION,
    recipe,
    kernel.name,
    kernel.source,
    kernel.hasDynamicSizes,
    kernel.needsLibm,
  ]);
  const path = join(CACHE, createHash("sha256").update(key).digest("hex"));
  if (!existsSync(path)) {
    try {
      renameSync(compileWithLlvm(kernel, recipe), path);
    } catch (error) {
      // A tool that was ended from outside says nothing of the recipe.
      const { signal } = error as { signal?: NodeJS.Signals };
      if (recipe === "plain" || signal === "SIGKILL" || signal === "SIGINT") throw error;
      writeFileSync(path, "");
    }
  }
  return readFileSync(path);
}

/** Every distinct module that LLVM makes of the kernel, the plain one first. */
export function llvmBinaries(kernel: Kernel): Binary[] {
  const recipes = kernel.language === "mlir" ? (Object.keys(RECIPES) as Recipe[]) : (["plain"] as const);
  return recipes
    .map((recipe) => ({
      compiler: "llvm" as const,
      recipe,
      bytes: cachedModule(kernel, recipe),
      indexBits: indexBits(kernel, recipe),
    }))
    .filter(
      ({ bytes }, index, all) => bytes.length > 0 && all.findIndex((other) => other.bytes.equals(bytes)) === index,
    );
}
