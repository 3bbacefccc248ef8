// Collects what a run prints.
import { checkOutputLength } from "./limits.ts";

export type Stream = "stdout" | "stderr";

/** How much each stream held at some time. */
type OutputMark = Readonly<Record<Stream, number>>;

const NO_BYTES = new Uint8Array();
const DECODER = new TextDecoder();

export type PrintListener = (output: OutputStreams) => void;

export class OutputStreams {
  /** Told after each print. */
  onPrint: PrintListener | undefined;
  readonly #bytes = { stdout: NO_BYTES, stderr: NO_BYTES };
  #lengths = { stdout: 0, stderr: 0 };

  print(stream: Stream, bytes: Uint8Array): void {
    checkOutputLength(this.#lengths.stdout + this.#lengths.stderr + bytes.length);
    const start = this.#lengths[stream];
    const end = start + bytes.length;
    if (end > this.#bytes[stream].length) {
      const grown = new Uint8Array(2 * end);
      grown.set(this.#bytes[stream]);
      this.#bytes[stream] = grown;
    }
    this.#bytes[stream].set(bytes, start);
    this.#lengths[stream] = end;
    this.onPrint?.(this);
  }

  bytes(stream: Stream): Uint8Array {
    return this.#bytes[stream].subarray(0, this.#lengths[stream]);
  }

  text(stream: Stream): string {
    return DECODER.decode(this.bytes(stream));
  }

  mark(): OutputMark {
    return { ...this.#lengths };
  }

  /** Goes to any mark of this run. A later one is good too, since a replay prints the same bytes. */
  restore(mark: OutputMark): void {
    this.#lengths = { ...mark };
  }
}

/** For comparing outputs. The sign of a NaN is seldom defined, and the padding around it depends on the sign. */
export function withoutNanSigns(text: string): string {
  return text.replace(/(?:(?<! ) +)?[-+]?(nan|NAN) */g, "$1");
}
