// A WebAssembly module as text. The disassembler is large, so it loads when it is first needed.

export async function disassemble(bytes: Uint8Array): Promise<string> {
  const { default: loadWabt } = await import("wabt");
  const module = (await loadWabt()).readWasm(bytes, { readDebugNames: true, simd: true });
  try {
    module.applyNames();
    return module.toText({});
  } finally {
    module.destroy();
  }
}
