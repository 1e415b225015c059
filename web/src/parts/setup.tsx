// The set-up: the exercise's three questions, and the rest under More.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSession } from "../session";
import type { Choice, Fields } from "../view";
import { Dialog } from "./dialog";
import { Problem } from "./problem";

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
  const { text, labels, screen } = session;
  const [fields, setFields] = useState(screen.fields);
  const [error, setError] = useState<string | null>(null);
  const mode = screen.view?.mode;
  const isForGame = mode !== "puzzle" && mode !== "explore";
  const change = (changes: Partial<Fields>): void => {
    setFields((previous) => ({ ...previous, ...changes }));
    setError(null);
  };
  const ruleNamed = (name: string) => labels.rules.find(({ value }) => value === name);
  const chooseRule = (rule: string): void =>
    change({ rule, numbers: ruleNamed(rule)?.numbers ?? "", last: ruleNamed(rule)?.last });
  const start = (event: Event): void => {
    event.preventDefault();
    session.act({ start: fields }, () => {
      setError(session.screen.formError);
      if (!session.screen.formError) onClose();
      else if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
    });
  };
  const choices = (name: keyof Fields, legend: string, from: Choice[]): JSX.Element => (
    <Choices
      legend={legend}
      choices={from}
      chosen={fields[name]}
      choose={name === "rule" ? chooseRule : (value) => change({ [name]: value })}
    />
  );
  const entry = (name: keyof Fields, label: string, placeholder?: string): JSX.Element => (
    <label class="entry">
      {label}
      <input
        value={fields[name]}
        placeholder={placeholder}
        autocomplete="off"
        onInput={({ currentTarget }) => change({ [name]: currentTarget.value })}
      />
    </label>
  );
  const rules = (
    <>
      {choices("rule", text("label-rule"), labels.rules)}
      {ruleNamed(fields.rule)?.numbers && entry("numbers", text("page-numbers"))}
      {choices("last", text("label-ending"), labels.endings)}
    </>
  );
  const title = isForGame ? "label-new-game" : mode === "puzzle" ? "label-puzzles" : "page-explore";
  return (
    <Dialog title={text(title)} onClose={onClose}>
      <form onSubmit={start}>
        {mode !== "puzzle" && entry("heaps", text("label-heaps"), text("page-drawn-heaps"))}
        {isForGame && choices("level", text("label-level"), labels.opponents)}
        {isForGame &&
          fields.level !== "two-players" &&
          choices("first", text("label-first"), labels.starters)}
        {!isForGame && rules}
        <p class="rule">{session.page.rule_in(JSON.stringify(fields))}</p>
        {isForGame && (
          <details>
            <summary>{text("page-more-settings")}</summary>
            <div>
              {rules}
              {entry("seed", text("label-seed"), text("label-random"))}
            </div>
          </details>
        )}
        <div class="sheet-foot">
          <Problem text={error} />
          <button type="submit" class="pebble primary">
            {text("page-start")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
