import { type Locale, type Rules, ruleChoices, rulesProblem, type Say } from "./engine";

interface Props {
  rules: Rules;
  locale: Locale;
  say: Say;
  onChange: (rules: Rules) => void;
}

export function RuleFields({ rules, locale, say, onChange }: Props) {
  const choices = ruleChoices(locale);
  const usual = (name: string) => choices.rules.find((rule) => rule.usual.name === name)?.usual;
  const problem = rulesProblem(locale, rules);
  return (
    <div class="bar-of-tools rules">
      <label>
        {say("desk-rule")}
        <select
          value={rules.name}
          onChange={(event) => onChange(usual(event.currentTarget.value) ?? rules)}
        >
          {choices.rules.map((rule) => (
            <option value={rule.usual.name}>{rule.title}</option>
          ))}
        </select>
      </label>
      {usual(rules.name)?.numbers && (
        <input
          value={rules.numbers}
          size={8}
          aria-label={say("desk-numbers")}
          onInput={(event) => onChange({ ...rules, numbers: event.currentTarget.value })}
        />
      )}
      <label>
        {say("desk-ending")}
        <select
          value={rules.last}
          onChange={(event) => onChange({ ...rules, last: event.currentTarget.value })}
        >
          {choices.endings.map((ending) => (
            <option value={ending.last}>{ending.title}</option>
          ))}
        </select>
      </label>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
