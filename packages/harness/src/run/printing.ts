// Passes on what a compiled run prints as it goes, since a run that overruns is ended from outside, and gives no reply.
import type { RunEvent } from "@phiddle/protocol";
import type { PrintListener, Stream } from "@phiddle/runtime";

/** This many prints are passed on immediately. After them, output is batched into one report a millisecond. */
const FIRST_REPORTS = 4096;

export function reportPrinting(onEvent: (event: RunEvent<never>) => void): PrintListener {
  const start = performance.now();
  const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  let reports = 0;
  let reported = { stdout: 0, stderr: 0 };
  return (output) => {
    if (reports >= FIRST_REPORTS + performance.now() - start) return;
    const news = (stream: Stream): string =>
      decoders[stream].decode(output.bytes(stream).subarray(reported[stream]), { stream: true });
    onEvent({ kind: "printed", stdout: news("stdout"), stderr: news("stderr") });
    reported = output.mark();
    reports++;
  };
}
