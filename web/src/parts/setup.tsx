// The settings. They become a link's fragment, which the engine reads and judges.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Preparation } from "smartnim-web";
import { useSession } from "../session";
import type { Choice } from "../view";
import { Dialog } from "./dialog";
import { Problem } from "./problem";

type Settings = Record<"rule" | "numbers" | "last" | "heaps" | "level" | "first" | "seed", string>;

function fromFragment(fragment: string): Settings {
  const given = new URLSearchParams(fragment);
  const [rule = "", numbers = ""] = (given.get("rule") ?? "").split(":");
  return {
    rule,
    numbers,
    last: given.get("last") ?? "",
    heaps: given.get("heaps")?.replaceAll(",", " ") ?? "",
    level: given.has("two-players") ? "two-players" : (given.get("level") ?? "smart"),
    first: given.get("first") ?? "human",
    seed: "",
  };
}

function toFragment({ rule, numbers, last, heaps, level, first, seed }: Settings): string {
  const opponent = level === "two-players" ? { [level]: "true" } : { level, first };
  const all = { rule: numbers ? `${rule}:${numbers}` : rule, last, heaps, seed, ...opponent };
  return String(new URLSearchParams(Object.entries(all).filter(([, value]) => value.trim())));
}

interface ChoicesProps {
  legend: string;
  choices: Choice[];
  chosen: string;
  choose: (value: string) => void;
}

function Choices({ legend, choices, chosen, choose }: ChoicesProps): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="choices">
        {choices.map(({ value, name }) => (
          <label key={value}>
            <input
              type="radio"
              name={legend}
              checked={value === chosen}
              onChange={() => choose(value)}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function SetupDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const session = useSession();
  const { text, labels, view } = session;
  const [settings, setSettings] = useState(() => fromFragment(view.settings));
  const [error, setError] = useState<string>();
  const forPuzzles = view.mode === "puzzle";
  const change = (changes: Partial<Settings>): void => {
    setSettings((previous) => ({ ...previous, ...changes }));
    setError(undefined);
  };
  const ruleNamed = (name: string) => labels.rules.find(({ value }) => value === name);
  const chooseRule = (rule: string): void =>
    change({ rule, numbers: ruleNamed(rule)?.numbers ?? "", last: ruleNamed(rule)?.last });
  const begin = (fragment: string): void => {
    const cause = session.act((page) =>
      forPuzzles ? page.new_puzzles(fragment) : page.new_game(fragment),
    );
    setError(cause);
    if (!cause) onClose();
    else if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  };
  const start = (event: Event): void => {
    event.preventDefault();
    const fragment = toFragment(settings);
    session.waiting.for([Preparation.of_fields(fragment, forPuzzles)], () => begin(fragment));
  };
  const choices = (name: keyof Settings, legend: string, from: Choice[]): JSX.Element => (
    <Choices
      legend={legend}
      choices={from}
      chosen={settings[name]}
      choose={name === "rule" ? chooseRule : (value) => change({ [name]: value })}
    />
  );
  const entry = (name: keyof Settings, label: string, placeholder?: string): JSX.Element => (
    <label class="entry">
      {label}
      <input
        value={settings[name]}
        placeholder={placeholder}
        autocomplete="off"
        onInput={({ currentTarget }) => change({ [name]: currentTarget.value })}
      />
    </label>
  );
  const hasComputer = !forPuzzles && settings.level !== "two-players";
  return (
    <Dialog title={text(forPuzzles ? "label-puzzles" : "label-new-game")} onClose={onClose}>
      <form onSubmit={start}>
        {!forPuzzles && choices("level", text("label-level"), labels.opponents)}
        {choices("rule", text("label-rule"), labels.rules)}
        {ruleNamed(settings.rule)?.numbers && entry("numbers", text("page-numbers"))}
        <p class="rule">{session.page.rule_in(toFragment({ ...settings, heaps: "", seed: "" }))}</p>
        {!forPuzzles && (
          <div class="entries">
            {entry("heaps", text("label-heaps"), text("page-drawn-heaps"))}
            {entry("seed", text("label-seed"), text("label-random"))}
          </div>
        )}
        {choices("last", text("label-ending"), labels.endings)}
        {hasComputer && choices("first", text("label-first"), labels.starters)}
        <div class="sheet-foot">
          {error && <Problem text={error} />}
          <button type="submit" class="pebble primary">
            {text("page-start")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
