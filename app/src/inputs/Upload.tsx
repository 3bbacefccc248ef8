// Fills a buffer from a file. One that does not fit changes nothing, and the reason shows under the controls.
import { checkFileSize, EntryError, fitShape, type NumberBuffer, readBuffer } from "@phiddle/engine/files";
import { type ReactNode, useRef, useState } from "react";
import type { BufferProps } from "./Geometry.tsx";
import { allowsShape } from "./shapes.ts";

interface Refusal {
  readonly message: string;
  /** The buffer that the file did not fit, as JSON: the message goes when that changes. */
  readonly geometry: string;
  /** The file's contents, if only their shape differs and the type allows it. */
  readonly offer?: NumberBuffer;
}

export function Upload({ input: { name, type, set }, buffer }: BufferProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<Refusal>();
  const geometry = JSON.stringify([buffer.dtype, buffer.shape]);

  function accept(contents: NumberBuffer): void {
    setRefusal(undefined);
    set({ ...contents, offset: buffer.offset });
  }

  async function load(file: File): Promise<void> {
    let contents: NumberBuffer | undefined;
    try {
      checkFileSize(file.name, file.size);
      contents = readBuffer(file.name, new Uint8Array(await file.arrayBuffer()), buffer as NumberBuffer);
      accept(fitShape(contents, buffer.shape));
    } catch (error) {
      if (!(error instanceof EntryError || error instanceof DOMException)) throw error;
      const offer = contents && allowsShape(type, buffer.shape, contents.shape) ? contents : undefined;
      setRefusal({ message: `${file.name}: ${error.message}`, geometry, offer });
    }
  }

  const offer = refusal?.offer;
  return (
    <>
      <button aria-label={`Upload ${name}`} title="A .npy, .csv or raw file" onClick={() => picker.current?.click()}>
        Upload
      </button>
      <input
        ref={picker}
        hidden
        type="file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void load(file);
          // So that the same file can be chosen again, once it is mended.
          target.value = "";
        }}
      />
      {refusal?.geometry === geometry && (
        <p className="field-error" role="alert">
          {refusal.message}
          {offer && <button onClick={() => accept(offer)}>Use the file’s shape</button>}
        </p>
      )}
    </>
  );
}
