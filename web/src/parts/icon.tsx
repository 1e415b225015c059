import type { JSX } from "preact";

const PATHS = {
  hint: "M9.5 18h5M10.5 21h3M12 3a6 6 0 0 0-3.6 10.8c.7.6 1.1 1 1.1 1.7h5c0-.7.4-1.1 1.1-1.7A6 6 0 0 0 12 3z",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m16 5 4 4-4 4m4-4H10a5.5 5.5 0 0 0 0 11h3",
  why: "M2 19h20M4 15c0-6 6-6 6 0 0-13 10-13 10 0",
  review: "M10 6h10M10 12h10M10 18h10M4 6h1.5M4 12h1.5M4 18h1.5",
  explore: "M12 21v-8M12 13 6 7M12 13l6-6M6 11V7h4M18 11V7h-4",
  share: "M12 15V4M8 7.5l4-4 4 4M5 13v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5",
  present: "M3 5h18v11H3zM12 16v4M8 20h8",
  day: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  tick: "m6 12.5 4 4 8-9",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  down: "m7 10 5 5 5-5",
  left: "m14 6-6 6 6 6",
  right: "m10 6 6 6-6 6",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  close: "m6 6 12 12M18 6 6 18",
};

type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** An unavailable button stays focusable, so that the keyboard never loses its place. */
  unavailable?: boolean;
  pressed?: boolean;
}

/** The label is only spoken, unless `isTool` writes it under the icon. */
function drawButton(props: IconButtonProps, isTool: boolean): JSX.Element {
  const { icon, label, onClick, unavailable, pressed } = props;
  return (
    <button
      type="button"
      class={isTool ? "tool" : "round"}
      aria-label={isTool ? undefined : label}
      aria-disabled={unavailable}
      aria-pressed={pressed}
      onClick={unavailable ? undefined : onClick}
    >
      <Icon name={icon} />
      {isTool && label}
    </button>
  );
}

export const IconButton = (props: IconButtonProps): JSX.Element => drawButton(props, false);

/** A button in the row under the board or a card. */
export const Tool = (props: IconButtonProps): JSX.Element => drawButton(props, true);
