// What one exercise shows: its editor, its buttons, and the outcome of the last one pressed.
import { button, make } from "../live/dom";
import { Editor } from "./editor";
import type { Mark } from "./marker";
import { SavedAnswer, isCorrect, watchSaved } from "./saved";

/** An exercise as it is handed out, after the stretch of lesson that comes before it. */
export interface Piece {
  name: string;
  before: string;
  blank: string;
}

export type Action = "check" | "run" | "download";

export interface Owner {
  readonly program: string;
  readonly fileName: string;
  /** Why Check and Run can't work here. */
  readonly obstacle?: HTMLElement;
  act(action: Action, card: Card): void;
  load(card: Card, file: File): Promise<void>;
  changed(): void;
  goTo(line: number): void;
}

const HELP = "exercises-in-the-book.html";

const link = (href: string, text: string) => make("a", { href }, text);

export class Card {
  readonly editor: Editor;
  private readonly saved: SavedAnswer;
  private isReceiving = false;
  private readonly warning = make("p", { className: "unsaved", role: "alert" });
  private readonly bar = make("progress", { ariaLabel: "Progress", hidden: true });
  private readonly status = make("span", { className: "status" });
  private readonly marks = make("div", { className: "marks", role: "status" });
  private readonly outcome = make("div", { className: "outcome", role: "status" });
  readonly element = make("div", { className: "workbench" });

  constructor(
    readonly piece: Piece,
    private readonly owner: Owner,
  ) {
    this.saved = new SavedAnswer(owner.program, piece.name);
    this.editor = new Editor(
      `Your answer: ${piece.name}`,
      this.saved.news() ?? piece.blank,
      () => this.changed(),
      () => owner.act("check", this),
    );
    const advice = owner.obstacle ? [owner.obstacle.cloneNode(true)] : [];
    this.element.append(this.editor.element, this.warning, this.tools(), ...advice);
    this.element.append(this.marks, this.outcome);
    watchSaved(() => this.receive());
    this.receive();
  }

  /** An emptied editor counts as a blank one. */
  get code(): string {
    const { text } = this.editor;
    return text.trim() ? text : this.piece.blank;
  }

  get isUntouched(): boolean {
    return this.code === this.piece.blank;
  }

  private tools(): HTMLElement {
    const tool = (action: Action, label: string, title: string) =>
      Object.assign(
        button(action, label, () => this.owner.act(action, this)),
        { title },
      );
    const check = tool("check", "Check", "Mark this answer (Ctrl+Enter)");
    const run = tool("run", "Run", "Redraw this page's figures and claims with your answers");
    check.disabled = run.disabled = !!this.owner.obstacle;
    const file = make(
      "span",
      { className: "file" },
      tool("download", `Download ${this.owner.fileName}`, "All your answers, ready to hand in"),
      ...this.loader(),
      button("blank", "Start again", () => this.startAgain()),
      link(HELP, "Help"),
    );
    return make("div", { className: "actions" }, check, run, this.bar, this.status, file);
  }

  private loader(): HTMLElement[] {
    const picker = make("input", { type: "file", accept: ".c,.cpp,.txt", hidden: true });
    picker.onchange = async () => {
      if (picker.files?.[0]) await this.owner.load(this, picker.files[0]);
      picker.value = "";
    };
    const load = button("load", "Load", () => picker.click());
    load.title = "Take the answers from a file of yours";
    return [load, picker];
  }

  private startAgain(): void {
    if (this.isUntouched || confirm(`Throw away your ${this.piece.name}?`))
      this.editor.replace(this.piece.blank);
  }

  private changed(): void {
    const { text } = this.editor;
    const added = this.isReceiving ? "" : this.saved.save(text);
    if (added) this.editor.replace(added, text.length);
    const { trouble } = this.saved;
    this.warning.textContent = trouble && `Not saved. ${trouble} Download your work to keep it.`;
    this.element.classList.add("stale");
    this.owner.changed();
  }

  /** Takes in what another tab has saved. */
  private receive(): void {
    const code = this.saved.news();
    this.isReceiving = true;
    if (code !== undefined && code !== this.editor.text) this.editor.replace(code);
    this.isReceiving = false;
    this.element.classList.toggle("solved", isCorrect(this.owner.program, this.piece.name));
    this.element.classList.toggle("untouched", this.isUntouched);
  }

  /** With no `doing`, the card is idle. */
  showActivity(doing = "", share?: number): void {
    this.element.ariaBusy = String(!!doing);
    this.status.textContent = doing;
    this.bar.hidden = !doing;
    if (share === undefined) this.bar.removeAttribute("value");
    else this.bar.value = share;
  }

  /** The marker's words, in which each place such as adam.c:57 leads to that line. */
  verbatim(text: string): HTMLElement {
    const parts = text.split(new RegExp(`(${this.owner.fileName.replace(".", "\\.")}:\\d+)`));
    const nodes = parts.map((part, i) =>
      i % 2 ? button("place", part, () => this.owner.goTo(Number(part.split(":")[1]))) : part,
    );
    return make("pre", { hidden: !text }, ...nodes);
  }

  showMark(mark: Mark, remarks: string, checkedCode: string): void {
    const correct = mark.verdict === "correct";
    const points = make("b", { className: "points" }, `${mark.points}/${mark.possible}`);
    const verdict = make("b", { className: "verdict" }, mark.verdict);
    const caveat = make(
      "p",
      { className: "caveat", hidden: !correct },
      "Going past the end of an array by a pointer may pass here, and fail when graded. ",
      link(`${HELP}#what-the-page-cant-catch`, "Why"),
    );
    this.marks.dataset.verdict = mark.verdict;
    this.marks.replaceChildren(
      make("p", {}, points, " ", verdict),
      this.verbatim(mark.feedback || remarks),
      caveat,
    );
    this.element.classList.toggle("stale", checkedCode !== this.code);
    this.saved.mark(checkedCode, correct);
  }

  showOutcome(...nodes: Node[]): void {
    this.outcome.replaceChildren(...nodes);
  }
}
