// Fills a buffer from a file. One that does not fit changes nothing, and the reason shows under the controls.
import {
  allowsShape,
  bufferFileKind,
  checkFileSize,
  EntryError,
  type FileBuffer,
  fitShape,
  type NumberBuffer,
  readBuffer,
} from "@phiddle/protocol/files";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { BufferProps } from "./Geometry.tsx";

/** A file's contents, and what was changed or left out in reading them. */
interface UploadedFile extends FileBuffer {
  readonly fileName: string;
}

interface UploadError {
  readonly message: string;
  /** The buffer that the file did not fit, as JSON: the message goes when that changes. */
  readonly geometry: string;
  /** The file's contents, if only their shape differs and the type allows it. */
  readonly offer?: UploadedFile;
}

export function Upload({ input: { name, type, set }, buffer }: BufferProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<UploadError>();
  const [accepted, setAccepted] = useState<UploadedFile>();
  const geometry = JSON.stringify([buffer.dtype, buffer.shape]);

  function accept(contents: UploadedFile): void {
    setRefusal(undefined);
    setAccepted(contents);
    set({ ...contents.buffer, offset: buffer.offset });
  }

  async function load(file: File): Promise<void> {
    let contents: UploadedFile | undefined;
    try {
      checkFileSize(bufferFileKind(file.name), file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      contents = { ...readBuffer(file.name, bytes, { type, buffer: buffer as NumberBuffer }), fileName: file.name };
      accept({ ...contents, buffer: fitShape(contents.buffer, buffer.shape) });
    } catch (error) {
      if (!(error instanceof EntryError || error instanceof DOMException)) throw error;
      const offer = contents && allowsShape(type, buffer.shape, contents.buffer.shape) ? contents : undefined;
      setRefusal({ message: `${file.name}: ${error.message}`, geometry, offer });
    }
  }

  const takeDrop = useEffectEvent((event: DragEvent) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    void load(file);
  });
  // Anywhere on the input's row will do.
  useEffect(() => {
    const row = picker.current!.closest<HTMLElement>(".input-row")!;
    row.dataset.takesFiles = "";
    row.addEventListener("drop", takeDrop);
    return () => {
      delete row.dataset.takesFiles;
      row.removeEventListener("drop", takeDrop);
    };
  }, []);

  const offer = refusal?.offer;
  const isHeld = accepted !== undefined && accepted.buffer.base64 === buffer.base64;
  return (
    <>
      <button
        aria-label={`Upload ${name}`}
        title="A .npy, .csv or raw file. You can also drop it here."
        onClick={() => picker.current?.click()}
      >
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
      {isHeld && accepted.warnings.length > 0 && (
        <p className="field-warning" role="note">
          {accepted.fileName}: {accepted.warnings.join(" ")}
        </p>
      )}
      {refusal?.geometry === geometry && (
        <p className="field-error" role="alert">
          {refusal.message}
          {offer && <button onClick={() => accept(offer)}>Use the file’s shape</button>}
        </p>
      )}
    </>
  );
}
