// A chapter's exercises, which together make its file, and what each button does with that.
import { button, make } from "../live/dom";
import { packedModule, useModule } from "../live/modules";
import { download } from "../live/saving";
import { Card, type Action, type Owner, type Piece } from "./card";
import { restoreOutputs, runExperiments } from "./claims";
import { Marker, Overtaken, type Marks } from "./marker";
import { describeTally } from "./tally";

/** What `prepare pieces` prints. */
export interface Pieces {
  pieces: Piece[];
  ending: string;
}

export interface Setting {
  /** Such as "12-adam". */
  folder: string;
  /** Whether the book has the solutions, to stand in for unwritten answers. */
  solved: boolean;
  obstacle?: HTMLElement;
}

const newlinesIn = (text: string) => text.split("\n").length - 1;

export class Chapter implements Owner {
  readonly cards: Card[];
  readonly program: string;
  readonly fileName: string;
  readonly obstacle?: HTMLElement;
  private readonly marker: Marker;
  /** Each card's latest action, which alone may change what the card shows. */
  private readonly latest = new Map<Card, symbol>();
  private build?: symbol;

  constructor(
    private readonly file: Pieces,
    private readonly setting: Setting,
  ) {
    this.marker = new Marker(setting.folder);
    this.program = this.marker.program;
    this.fileName = `${this.program}.c`;
    this.obstacle = setting.obstacle;
    this.cards = file.pieces.map((piece) => new Card(piece, this));
    this.changed();
  }

  private textOf(codeOf = ({ code }: Card) => code): string {
    return this.cards.map((card) => card.piece.before + codeOf(card)).join("") + this.file.ending;
  }

  changed(): void {
    let line = 1;
    for (const { piece, editor, code } of this.cards) {
      editor.numberFrom((line += newlinesIn(piece.before)));
      line += newlinesIn(code);
    }
  }

  goTo(line: number): void {
    for (const { editor } of this.cards) editor.goTo(line);
  }

  act(action: Action, card: Card): void {
    if (action === "download") download(this.fileName, this.textOf());
    else if (this.obstacle) return;
    else if (action === "check") void this.attend(card, () => this.check(card, [card]));
    else void this.attend(card, () => this.run(card));
  }

  /** Shows any failure of the task on the card, and leaves the card idle. */
  private async attend(card: Card, task: () => Promise<unknown>): Promise<void> {
    const ticket = Symbol();
    this.latest.set(card, ticket);
    card.showOutcome();
    try {
      await task();
    } catch (error) {
      if (error instanceof Overtaken || this.latest.get(card) !== ticket) return;
      const message = error instanceof Error ? error.message : String(error);
      card.showOutcome(card.verbatim(message));
      this.underline([message]);
    } finally {
      if (this.latest.get(card) === ticket) card.showActivity();
    }
  }

  private underline(texts: string[]): void {
    const place = new RegExp(`^.*\\b${this.program}\\.c:(\\d+).*`, "gm");
    const remarks = [...texts.join("\n").matchAll(place)].map(([message, line]) => ({
      line: Number(line),
      message: message.trim(),
    }));
    for (const { editor } of this.cards) editor.underline(remarks);
  }

  private async check(asker: Card, cards: Card[]): Promise<Marks> {
    asker.showActivity("Checking…");
    await this.marker.fetch((bytes, total) => {
      const doing = `Fetching the compiler, once: ${(bytes / 1e6).toFixed(0)} MB`;
      asker.showActivity(doing, total ? bytes / total : undefined);
    });
    asker.showActivity("Checking…");
    const [source, codes] = [this.textOf(), new Map(this.cards.map((card) => [card, card.code]))];
    const names = cards.map(({ piece }) => piece.name);
    const result = await this.marker.check(source, names);
    if (result.marks.length === 0) throw new Error(result.remarks);
    for (const [card, code] of codes) {
      const mark = result.marks.find(({ name }) => name === card.piece.name);
      if (mark) card.showMark(mark, card === asker ? result.remarks : "", code);
    }
    if (source === this.textOf())
      this.underline([...result.marks.map(({ feedback }) => feedback), result.remarks]);
    return result;
  }

  /** Checking first gives a line for a crash or an endless loop, which a figure could not. */
  private async run(card: Card): Promise<void> {
    const written = this.cards.filter(({ isUntouched }) => !isUntouched);
    const { marks } = await this.check(card, written.length > 0 ? written : [card]);
    const fault = marks.find(({ verdict }) => /compile|finish/.test(verdict));
    if (fault) throw new Error(`Nothing was run, since ${fault.name} ${fault.verdict}.`);

    card.showActivity("Building the chapter…");
    const [source, build] = [this.textOf(), Symbol()];
    const unwritten = this.cards.filter(({ code }) => code.includes("TO_DO("));
    const standIns = this.setting.solved ? unwritten.map(({ piece }) => piece.name) : [];
    let module = await this.marker.build(source, false);
    useModule(this.program, module, (this.build = build));
    // That build is quick to make, and this one is quick to run. The first stays if this fails.
    this.marker.build(source, true).then(
      (optimized) => this.build === build && useModule(this.program, (module = optimized), build),
      () => undefined,
    );

    card.showActivity("Running its experiments…");
    for (const other of this.cards) other.showOutcome();
    const back = button("restore", "Back to the book's code", () => this.restore());
    card.showOutcome(back);
    card.showOutcome(
      ...describeTally(await runExperiments(this.program, () => module), standIns),
      back,
    );
  }

  private async restore(): Promise<void> {
    this.build = undefined;
    restoreOutputs();
    for (const card of this.cards) card.showOutcome();
    const module = await packedModule(this.program);
    if (module) useModule(this.program, module);
  }

  /** An answer that the file leaves blank never replaces one that was typed here. */
  load(asker: Card, file: File): Promise<void> {
    return this.attend(asker, async () => {
      asker.showActivity("Loading…");
      const blank = this.textOf(({ piece }) => piece.blank);
      const { pieces, whole } = await this.marker.load(file, blank).catch((error: unknown) => {
        if (error instanceof Overtaken || !(error instanceof Error)) throw error;
        throw new Error(`${file.name} was not loaded. ${error.message}`);
      });
      const found = this.cards
        .map((card, i) => ({ card, code: pieces[i] ?? "", name: card.piece.name }))
        .filter(({ card, code }) => code.trim() && code !== card.piece.blank);
      const lost = found.filter(({ card, code }) => !card.isUntouched && card.code !== code);
      const namesOf = (some: typeof found) => some.map(({ name }) => name).join(", ");
      if (lost.length > 0 && !confirm(`Replace your ${namesOf(lost)} with the file's?`)) return;
      for (const { card, code } of found) if (card.code !== code) card.editor.replace(code);
      const taken = found.length ? `Loaded ${namesOf(found)} from` : "No answer is written in";
      const rest = whole ? "" : " Only answers and their helpers are taken from such a file.";
      asker.showOutcome(make("p", {}, `${taken} ${file.name}.${rest}`));
    });
  }
}
