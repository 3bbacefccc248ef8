// The calls in progress, outermost first, as a trail in which one is chosen.
import type { Frame } from "@phiddle/protocol";
import { range } from "d3";
import { type ReactNode, useEffect, useRef } from "react";
import { chooseFrame } from "../../state/session.ts";
import { formatCount } from "../../ui/text.ts";

/** Of a deep recursion, so many calls are shown on each side of the chosen one. */
const REACH = 20;

interface Props {
  readonly frames: readonly Frame[];
  readonly chosen: number;
}

export function CallStack({ frames, chosen }: Props): ReactNode {
  const trail = useRef<HTMLElement>(null);
  useEffect(() => {
    const button = trail.current!.querySelector<HTMLElement>(`[value="${chosen}"]`);
    if (button) trail.current!.scrollLeft = button.offsetLeft - (trail.current!.clientWidth - button.offsetWidth) / 2;
  }, [chosen]);

  const start = Math.max(0, chosen - REACH);
  const end = Math.min(frames.length, chosen + REACH + 1);
  return (
    <nav ref={trail} className="call-stack" aria-label="Call stack">
      <HiddenCalls count={start} side="outer" farthest={0} />
      {range(start, end).map((index) => (
        <button
          key={index}
          className="quiet"
          value={index}
          aria-pressed={index === chosen}
          onClick={() => chooseFrame(index)}
        >
          <code>@{frames[index]!.function}</code>
          <span className="muted">block {frames[index]!.blockName}</span>
          {frames[index]!.sourceLine && <span className="muted">{frames[index]!.sourceLine}</span>}
        </button>
      ))}
      <HiddenCalls count={frames.length - end} side="inner" farthest={frames.length - 1} />
    </nav>
  );
}

interface HiddenProps {
  readonly count: number;
  readonly side: "outer" | "inner";
  readonly farthest: number;
}

function HiddenCalls({ count, side, farthest }: HiddenProps): ReactNode {
  if (count === 0) return null;
  return (
    <button className="quiet muted" onClick={() => chooseFrame(farthest)}>
      {formatCount(count)} {side} {count === 1 ? "call" : "calls"}
    </button>
  );
}
