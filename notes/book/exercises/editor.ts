// One exercise's editor. Its lines are numbered as they are in the chapter's file.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { HighlightStyle, bracketMatching, indentOnInput } from "@codemirror/language";
import { syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, type KeyBinding } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// The classes are pandoc's, so that book.css colours this like a listing.
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, class: "kw" },
  { tag: [tags.standard(tags.typeName), tags.modifier, tags.definitionKeyword], class: "dt" },
  { tag: [tags.string, tags.character], class: "st" },
  { tag: tags.number, class: "dv" },
  { tag: [tags.processingInstruction, tags.meta], class: "pp" },
  { tag: tags.comment, class: "co" },
]);

export interface Remark {
  line: number;
  message: string;
}

export class Editor {
  private readonly view: EditorView;
  private readonly gutter = new Compartment();
  private firstLine = 1;
  private editing = false;

  constructor(label: string, text: string, changed: () => void, check: () => void) {
    // A reader who is only tabbing through the page is let through.
    const keys: KeyBinding[] = [
      { key: "Mod-Enter", run: () => (check(), true) },
      {
        key: "Tab",
        run: (view) => this.editing && indentMore(view),
        shift: (view) => this.editing && indentLess(view),
      },
    ];
    this.view = new EditorView({
      doc: text,
      extensions: [
        [cpp(), syntaxHighlighting(COLOURS), bracketMatching(), indentOnInput(), history()],
        keymap.of([...keys, ...defaultKeymap, ...historyKeymap]),
        this.gutter.of(lineNumbers()),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label }),
        EditorView.domEventObservers({
          pointerdown: () => void (this.editing = true),
          beforeinput: () => void (this.editing = true),
          blur: () => void (this.editing = false),
        }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && changed()),
      ],
    });
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Undo brings the old text back. */
  replace(insert: string, from = 0): void {
    const changes = { from, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  numberFrom(firstLine: number): void {
    if (firstLine === this.firstLine) return;
    this.firstLine = firstLine;
    const formatNumber = (line: number) => String(firstLine + line - 1);
    this.view.dispatch({ effects: this.gutter.reconfigure(lineNumbers({ formatNumber })) });
  }

  /** Where the code on a line of the file is, if that line is in this editor. */
  private rangeOf(line: number): { from: number; to: number } | undefined {
    const { doc } = this.view.state;
    if (line < this.firstLine || line >= this.firstLine + doc.lines) return undefined;
    const { to, text } = doc.line(line - this.firstLine + 1);
    return { from: to - text.trimStart().length, to };
  }

  underline(remarks: Remark[]): void {
    const diagnostics = remarks.flatMap(({ line, message }) => {
      const range = this.rangeOf(line);
      return range ? [{ ...range, message, severity: "error" as const }] : [];
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  goTo(line: number): void {
    const range = this.rangeOf(line);
    if (!range) return;
    this.view.dispatch({ selection: { anchor: range.from }, scrollIntoView: true });
    this.view.focus();
  }
}
