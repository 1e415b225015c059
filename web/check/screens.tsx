// The first screen, and the one with the code beside its report.

import type { TargetedEvent } from "preact";
import { useMemo } from "preact/hooks";
import type { Desk } from "./desk";
import { Editor } from "./editor";
import { type Say, sayIn, versions, type Work } from "./engine";
import exampleInEnglish from "./examples/en.py";
import exampleInChinese from "./examples/zh-CN.py";
import { pastedFile } from "./opening";
import { RuleFields } from "./rule-fields";

interface Props {
  desk: Desk;
  say: Say;
}

export function open(desk: Desk, files: File[]): void {
  if (files.length === 0) return;
  if (!desk.hasUnsavedChanges || confirm(sayIn(desk.locale)("desk-discard"))) desk.open(files);
}

function save(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}

function Chooser({ desk, label, isMain }: { desk: Desk; label: string; isMain: boolean }) {
  function onChange({ currentTarget: input }: TargetedEvent<HTMLInputElement>) {
    open(desk, [...(input.files ?? [])]);
    // So that the same file can be chosen again, once it is mended in another editor.
    input.value = "";
  }
  return (
    <label class={isMain ? "button main" : "button"}>
      {label}
      <input type="file" multiple onChange={onChange} />
    </label>
  );
}

function ProblemCard({ desk: { problem }, say }: Props) {
  return problem ? (
    <p class="card fault unchecked" role="alert" data-verdict="unchecked">
      {say(problem.key, problem.detail)}
    </p>
  ) : null;
}

function Rules({ desk, say }: Props) {
  const { rules, locale } = desk;
  return <RuleFields {...{ rules, locale, say }} onChange={(rules) => desk.set({ rules })} />;
}

function Start({ desk, say }: Props) {
  const example = desk.locale === "en" ? exampleInEnglish : exampleInChinese;
  return (
    <div class="start">
      <p class="soft">{say("desk-lead")}</p>
      <div class="card drop">
        <p>{say("desk-drop")}</p>
        <div class="bar-of-tools">
          <Chooser desk={desk} label={say("desk-choose")} isMain />
          <button type="button" onClick={() => desk.open([new File([example], "example.py")])}>
            {say("desk-example")}
          </button>
        </div>
        <textarea
          rows={2}
          placeholder={say("desk-paste")}
          aria-label={say("desk-paste")}
          onInput={(event) => desk.open([pastedFile(event.currentTarget.value)])}
        />
      </div>
      <ProblemCard desk={desk} say={say} />
      <Rules desk={desk} say={say} />
    </div>
  );
}

function Code({ desk, say, work }: Props & { work: Work }) {
  const { file, checked } = desk;
  const starts = useMemo(() => (work.files.length > 1 ? versions(work.files) : []), [work.files]);
  if (!file) return null;
  // A mark stays while its line is as it was checked.
  const before = checked?.job.work.files.find(({ name }) => name === file.name)?.text.split("\n");
  const now = file.text.split("\n");
  const marked = (places: [string, number][] = []) =>
    places
      .filter(([name, line]) => name === file.name && before?.[line - 1] === now[line - 1])
      .map(([, line]) => line);
  const [faulty, clues] = [marked(checked?.reports.en.lines), marked(checked?.reports.en.clues)];
  function saveCode() {
    if (!file) return;
    save(file.name, file.text);
    desk.noteSaved(file);
  }
  return (
    <section class="code">
      <div class="bar-of-tools">
        <button type="button" class="main" onClick={() => desk.check()}>
          {say("desk-check")}
        </button>
        <button type="button" onClick={saveCode}>
          {say("desk-save-code")}
        </button>
        <Chooser desk={desk} label={say("desk-choose-others")} isMain={false} />
        {starts.length > 1 && (
          <label>
            {say("desk-main")}
            <select
              value={work.main}
              onChange={(event) => desk.startFrom(event.currentTarget.value)}
            >
              {starts.map((name) => (
                <option>{name}</option>
              ))}
            </select>
          </label>
        )}
      </div>
      <Rules desk={desk} say={say} />
      <div class="tabs">
        {work.files.map(({ name }) => (
          <button
            type="button"
            class="file"
            aria-pressed={name === file.name}
            onClick={() => desk.goTo([name, 1], false)}
          >
            {name}
          </button>
        ))}
      </div>
      <Editor
        key={file.name}
        {...{ file, faulty, clues, say }}
        goal={desk.goal}
        onEdit={(text) => desk.edit(text)}
      />
      <small>{say("desk-keys")}</small>
    </section>
  );
}

function Progress({ desk, say }: Props) {
  return desk.games === undefined ? null : (
    <div class="card bar-of-tools waiting">
      {/* How many games a check needs is not known beforehand. */}
      <progress aria-label={say("desk-title")} value={1 - Math.exp(-desk.games / 300)} />
      <p>{desk.games ? say("desk-playing", desk.games) : say("desk-starting")}</p>
      <button type="button" onClick={() => desk.stop()}>
        {say("desk-stop")}
      </button>
    </div>
  );
}

function Findings({ desk, say }: Props) {
  if (!desk.checked) return null;
  const { main } = desk.checked.job.work;
  const { verdict, isForTheTerminal, html, page, lines, otherRules } =
    desk.checked.reports[desk.locale];
  const places = new Map(lines.map((place) => [String(place), place]));
  function useOtherRules() {
    desk.set({ rules: otherRules ?? desk.rules });
    desk.check();
  }
  return (
    <>
      {desk.isStale && <p class="card fault unchecked">{say("desk-stale")}</p>}
      <div class="bar-of-tools">
        {[...places.values()].map((place) => (
          <button type="button" onClick={() => desk.goTo(place, true)}>
            {say("desk-go-to-line", place[1])}
          </button>
        ))}
        {otherRules && (
          <button type="button" class="main" onClick={useOtherRules}>
            {say("desk-use-rule")}
          </button>
        )}
        <button type="button" onClick={() => save(main.replace(/\.\w+$/, "-report.html"), page)}>
          {say("desk-save-report")}
        </button>
        <button type="button" onClick={() => print()}>
          {say("desk-print")}
        </button>
      </div>
      {/* The engine in this thread wrote it, and has escaped all that came from the worker. */}
      <article data-verdict={verdict} dangerouslySetInnerHTML={{ __html: html }} />
      {isForTheTerminal && <p class="soft">{say("desk-terminal", main)}</p>}
    </>
  );
}

export function App({ desk }: { desk: Desk }) {
  const [say, isEnglish] = [sayIn(desk.locale), desk.locale === "en"];
  document.documentElement.lang = desk.locale;
  document.title = say("desk-title");
  return (
    <main class={desk.opened ? "wide" : undefined}>
      <header>
        <h1>{say("desk-title")}</h1>
        <button
          type="button"
          lang={isEnglish ? "zh-CN" : "en"}
          onClick={() => desk.set({ locale: isEnglish ? "zh-CN" : "en" })}
        >
          {say("desk-other-language")}
        </button>
      </header>
      {desk.opened ? (
        <div class="bench">
          <section class="findings">
            <Progress desk={desk} say={say} />
            <ProblemCard desk={desk} say={say} />
            <Findings desk={desk} say={say} />
          </section>
          <Code desk={desk} say={say} work={desk.opened.work} />
        </div>
      ) : (
        <Start desk={desk} say={say} />
      )}
    </main>
  );
}
