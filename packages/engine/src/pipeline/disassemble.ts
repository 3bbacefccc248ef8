// A WebAssembly module as text. The disassembler is large, so it loads when it is first needed.
import { Fault } from "@phiddle/ir";

export async function disassemble(bytes: Uint8Array): Promise<string> {
  const { default: loadWabt } = await import("wabt").catch(() => {
    throw new Fault("unsupported", "the disassembler could not be loaded. Check the connection, and reload the page");
  });
  const module = (await loadWabt()).readWasm(bytes, { readDebugNames: true, simd: true });
  try {
    module.applyNames();
    return module.toText({});
  } finally {
    module.destroy();
  }
}
