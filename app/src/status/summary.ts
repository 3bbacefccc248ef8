// What the status element says, and in which tone.

type Tone = "ok" | "note" | "warning" | "error" | "busy";

export interface Summary {
  readonly tone: Tone;
  readonly text: string;
}
