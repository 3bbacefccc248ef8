// Finds and runs the programs and libraries that a benchmark needs, besides the project's own packages.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findChromium, findOnPath } from "../../scripts/programs.ts";

interface Tool {
  readonly debianPackage: string;
  /** Where it should be, if that is known. */
  readonly locate: () => string | undefined;
}

const { LLVM_BIN, WASI_LIBC = "/usr/lib/wasm32-wasi/libc.a" } = process.env;

const llvmTool = (name: string, debianPackage: string): Tool => ({
  debianPackage,
  locate: () => (LLVM_BIN ? join(LLVM_BIN, name) : findOnPath([`${name}-22`])),
});

function locateCompilerRt(): string | undefined {
  return isInstalled("clang")
    ? runTool("clang", ["--target=wasm32-wasi", "-print-libgcc-file-name"]).trim()
    : undefined;
}

const TOOLS = {
  clang: llvmTool("clang", "clang-22"),
  "wasm-ld": llvmTool("wasm-ld", "lld-22"),
  "mlir-opt": llvmTool("mlir-opt", "mlir-22-tools"),
  "mlir-translate": llvmTool("mlir-translate", "mlir-22-tools"),
  lli: llvmTool("lli", "llvm-22-runtime"),
  "wasi-libc": { debianPackage: "wasi-libc", locate: () => WASI_LIBC },
  "compiler-rt": { debianPackage: "libclang-rt-22-dev-wasm32", locate: locateCompilerRt },
  chromium: { debianPackage: "chromium", locate: findChromium },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;

const isInstalled = (name: ToolName): boolean => existsSync(TOOLS[name].locate() ?? "");

/** Of a tool that is installed. */
export const pathOf = (name: ToolName): string => TOOLS[name].locate()!;

/** Gives its standard output, and throws if it fails. */
export function runTool(name: ToolName, args: readonly string[], input = ""): string {
  return execFileSync(pathOf(name), args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
}

/** Says which of the tools are missing and how to get them, if any are. */
export function describeMissing(names: readonly ToolName[]): string | undefined {
  const missing = [...new Set(names)].filter((name) => !isInstalled(name));
  if (missing.length === 0) return undefined;
  const packages = new Set(missing.map((name) => TOOLS[name].debianPackage));
  return `Missing: ${missing.join(", ")}. On Debian:

  apt-get install ${[...packages].join(" ")}

LLVM's programs are looked for on the PATH with the suffix -22, or with none in the folder that LLVM_BIN names.
WASI_LIBC may name wasi-libc's libc.a, and CHROMIUM_PATH a browser.`;
}
