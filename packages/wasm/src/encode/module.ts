// The sections of a module.
import type { WasmSignature } from "../machine/opcodes.ts";
import type { Indices } from "./body.ts";
import { ByteWriter } from "./bytes.ts";
import type { Segment } from "./segments.ts";

export const PAGE_BYTES = 2 ** 16;

interface FunctionEntry {
  readonly name: string;
  readonly signature: WasmSignature;
}

export interface ImportedFunction extends FunctionEntry {
  /** Its name among the imports from `env`. */
  readonly field: string;
}

export interface DefinedFunction extends FunctionEntry {
  readonly encodeBody: (indices: Indices) => Uint8Array;
}

export interface ModuleExport {
  readonly name: string;
  readonly kind: "function" | "memory" | "global";
  /** The function or global. */
  readonly symbol: string;
}

/** Globals are all `i32`. */
export interface ModuleParts {
  readonly imports: readonly ImportedFunction[];
  readonly functions: readonly DefinedFunction[];
  readonly globals: readonly { readonly name: string; readonly value: number; readonly isMutable: boolean }[];
  /** From slot 1 on. */
  readonly table: readonly string[];
  readonly memoryBytes: number;
  readonly segments: readonly Segment[];
  readonly exports: readonly ModuleExport[];
}

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const Section = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  element: 9,
  code: 10,
  data: 11,
} as const;
const Names = { functions: 1, globals: 7 } as const;
const KINDS = { function: 0, memory: 2, global: 3 } as const;
const FUNCTION_TYPE = 0x60;
const FUNCTION_REFERENCE = 0x70;

const positions = (items: readonly { name: string }[]): Map<string, number> =>
  new Map(items.map(({ name }, index) => [name, index]));

const writeExpression = (out: ByteWriter, value: number): ByteWriter => out.byte(0x41).signed(BigInt(value)).byte(0x0b);

function writeSignature(out: ByteWriter, { params, result }: WasmSignature): void {
  out.byte(FUNCTION_TYPE);
  for (const types of [params, result ? [result] : []]) out.list(types, (type) => out.type(type));
}

function section<T>(out: ByteWriter, id: number, items: readonly T[], write: (to: ByteWriter, item: T) => void): void {
  if (items.length === 0) return;
  const contents = new ByteWriter();
  out.byte(id).sized(contents.list(items, (item) => write(contents, item)).bytes);
}

export function encodeModule(parts: ModuleParts): Uint8Array<ArrayBuffer> {
  const { imports, functions, globals, table, memoryBytes, segments, exports } = parts;
  const [functionIndices, globalIndices] = [positions([...imports, ...functions]), positions(globals)];
  const types = new Map<string, { index: number; signature: WasmSignature }>();
  const indices: Indices = {
    function: (name) => functionIndices.get(name)!,
    global: (name) => globalIndices.get(name)!,
    type(signature) {
      const key = `${signature.params.join()}>${signature.result}`;
      if (!types.has(key)) types.set(key, { index: types.size, signature });
      return types.get(key)!.index;
    },
  };
  for (const { signature } of [...imports, ...functions]) indices.type(signature);
  const bodies = functions.map(({ encodeBody }) => encodeBody(indices));

  const out = new ByteWriter().raw(HEADER);
  section(out, Section.type, [...types.values()], (to, { signature }) => writeSignature(to, signature));
  section(out, Section.import, imports, (to, { field, signature }) =>
    to.name("env").name(field).byte(KINDS.function).unsigned(indices.type(signature)),
  );
  section(out, Section.function, functions, (to, { signature }) => to.unsigned(indices.type(signature)));
  section(out, Section.table, [table.length + 1], (to, size) => to.byte(FUNCTION_REFERENCE).byte(0).unsigned(size));
  section(out, Section.memory, [memoryBytes / PAGE_BYTES], (to, pages) => to.byte(0).unsigned(pages));
  section(out, Section.global, globals, (to, { value, isMutable }) =>
    writeExpression(to.type("i32").byte(Number(isMutable)), value),
  );
  section(out, Section.export, exports, (to, { name, kind, symbol }) =>
    to
      .name(name)
      .byte(KINDS[kind])
      .unsigned(kind === "memory" ? 0 : indices[kind](symbol)),
  );
  section(out, Section.element, table.length > 0 ? [table] : [], (to, names) =>
    writeExpression(to.byte(0), 1).list(names, (name) => to.unsigned(indices.function(name))),
  );
  section(out, Section.code, bodies, (to, body) => to.sized(body));
  section(out, Section.data, segments, (to, { address, bytes }) => writeExpression(to.byte(0), address).sized(bytes));

  const names = new ByteWriter().name("name");
  section(names, Names.functions, [...functionIndices], (to, [name, index]) => to.unsigned(index).name(name));
  section(names, Names.globals, [...globalIndices], (to, [name, index]) => to.unsigned(index).name(name));
  return out.byte(Section.custom).sized(names.bytes).bytes.slice();
}
