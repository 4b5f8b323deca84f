// The command that made a figure, what it printed, and any other files that it wrote.
import { button, fold, make } from "./dom";
import type { Outcome } from "./protocol";
import { download } from "./saving";

const MOST_LINES = 2000;

function styled(line: string): Node | string {
  const [, verdict, rest = ""] = /^\[(holds|FAILS)\](.*)/.exec(line) ?? [];
  if (verdict) return make("span", {}, make("b", { className: verdict }, `[${verdict}]`), rest);
  return line.startsWith("== ") ? make("b", {}, line) : line;
}

/** What a program printed, with its headings and verdicts in bold. */
export function styledLines(lines: string[]): (Node | string)[] {
  const shown = lines.slice(0, MOST_LINES).flatMap((line) => [styled(line), "\n"]);
  return lines.length > MOST_LINES ? [...shown, "… Run the command to see the rest."] : shown;
}

export class Report {
  private readonly command = make("code", { className: "command" });
  private readonly output = make("pre", { tabIndex: 0, role: "group", ariaLabel: "Report" });
  private readonly files = make("div", { className: "files" });
  private text?: string;
  readonly element = fold("report", "Command and report", this.command, this.output, this.files);

  show(command: string, { output }: Outcome, files: Outcome["written"]): void {
    this.command.textContent = command;
    this.files.replaceChildren(
      ...[...files].map(([name, bytes]) => button("file", name, () => download(name, bytes))),
    );
    if (output === this.text) return;
    this.text = output;
    // A closing section with nothing in it is left out.
    const lines = output
      .replace(/\s*== .*\s*$/, "")
      .trimEnd()
      .split("\n");
    this.output.replaceChildren(...styledLines(lines));
    this.output.hidden = lines.join("") === "";
  }
}
