// The debugger's bar: each way to travel as a pair of buttons, backwards and forwards, and then the timeline.
import type { Direction } from "@phiddle/protocol";
import { type ReactNode, useEffect } from "react";
import { endDebugging, useSession } from "../state/session.ts";
import { Icon } from "../ui/Icon.tsx";
import { formatCount } from "../ui/text.ts";
import { COMMANDS, type DebugCommand, PLAY } from "./commands.ts";
import { END_KEY, keyFor, listenForKeys } from "./keys.ts";
import { chooseSpeed, SPEEDS, usePlayback } from "./playback.ts";
import { Timeline } from "./Timeline.tsx";
import "./transport.css";

export function Transport(): ReactNode {
  const isDebugging = useSession(({ moment }) => moment !== undefined);
  const playing = usePlayback(({ direction }) => direction);
  useEffect(() => listenForKeys(), []);

  return (
    <fieldset className="transport" aria-label="Debugger">
      {COMMANDS.map((command) => (
        <div key={command.key} className="transport-pair">
          <CommandButton command={command} direction="backward" isDisabled={!isDebugging} />
          <CommandButton command={command} direction="forward" />
        </div>
      ))}
      <div className="transport-pair">
        <CommandButton command={PLAY} direction="backward" isDisabled={!isDebugging} isOn={playing === "backward"} />
        <CommandButton command={PLAY} direction="forward" isOn={playing === "forward"} />
        <SpeedPicker />
      </div>
      <Timeline />
      <button
        className="quiet"
        aria-label="End debugging"
        title={`End debugging (${END_KEY})`}
        disabled={!isDebugging}
        onClick={endDebugging}
      >
        <Icon name="close" />
      </button>
    </fieldset>
  );
}

interface CommandProps {
  readonly command: DebugCommand;
  readonly direction: Direction;
  readonly isDisabled?: boolean;
  readonly isOn?: boolean;
}

function CommandButton({ command, direction, isDisabled, isOn }: CommandProps): ReactNode {
  const name = command.names[direction];
  const key = keyFor(command, direction);
  const icon = direction === "forward" ? command.icon : "back";
  return (
    <button
      aria-label={name}
      aria-keyshortcuts={key}
      aria-pressed={isOn}
      title={`${name}: ${command.hint} (${key})`}
      disabled={isDisabled}
      onClick={() => command.go(direction)}
    >
      <Icon name={isOn ? "pause" : icon} />
      {direction === "forward" && <span className="transport-label">{command.label}</span>}
    </button>
  );
}

function SpeedPicker(): ReactNode {
  const speed = usePlayback((playback) => playback.speed);
  return (
    <select
      aria-label="Speed"
      title="Steps a second"
      value={speed}
      onChange={(event) => chooseSpeed(Number(event.target.value))}
    >
      {SPEEDS.map((choice) => (
        <option key={choice} value={choice}>
          {formatCount(choice)}/s
        </option>
      ))}
    </select>
  );
}
