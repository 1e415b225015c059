import { render } from "preact";
import loadEngine from "smartnim-check-page";
import { Desk } from "./desk";
import { unpack } from "./embedded";
import { pastedFile } from "./opening";
import { App, open } from "./screens";

await loadEngine({ module_or_path: await unpack("engine") });
const draw = () => render(<App desk={desk} />, document.getElementById("app") ?? document.body);
const desk = new Desk(draw);
draw();
document.getElementById("apologies")?.remove();

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  open(desk, [...(event.dataTransfer?.files ?? [])]);
});
addEventListener("paste", (event) => {
  // Once there is code, or in the rule's field, pasting is editing.
  if (desk.opened || event.target instanceof HTMLInputElement || !event.clipboardData) return;
  event.preventDefault();
  const text = event.clipboardData.getData("text/plain");
  // Word adds a picture of the text, and a file manager the file's name as text.
  const files = [...event.clipboardData.files].filter((file) => !file.type.startsWith("image/"));
  open(desk, files.length > 0 || !text.trim() ? files : [pastedFile(text)]);
});
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) desk.check();
});
addEventListener("beforeunload", (event) => desk.hasUnsavedChanges && event.preventDefault());
