/** Boxes for text in which a mistake can be marked: a question, or the lines of a record. */
import { autocompletion, type Completion, type CompletionSource } from "@codemirror/autocomplete";
import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Routines } from "../core/routines";
import type { Refusal } from "../core/values";

interface BoxProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

interface EditorProps extends BoxProps {
  name: string;
  extensions: Extension;
  mark: (editor: EditorView) => Extension;
}

function Editor(props: EditorProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const changing = useRef(new Compartment());
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const report = EditorView.updateListener.of(({ docChanged, state }) => {
      const typed = docChanged && state.doc.toString();
      if (typed !== false && typed !== latest.current.value) latest.current.onChange(typed);
    });
    const keys = keymap.of([...standardKeymap, ...historyKeymap]);
    const extensions = [props.extensions, changing.current.of([]), history(), keys, report];
    const editor = new EditorView({
      doc: props.value,
      extensions,
      parent: holder.current ?? document.body,
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor) return;
    const { doc } = editor.state;
    if (doc.toString() !== props.value)
      editor.dispatch({ changes: { from: 0, to: doc.length, insert: props.value } });
    const named = EditorView.contentAttributes.of({ "aria-label": props.label, tabindex: "0" });
    editor.dispatch({ effects: changing.current.reconfigure([named, props.mark(editor)]) });
  });

  return (
    <div class={`field wide ${props.name}`}>
      <span aria-hidden="true">{props.label}</span>
      <div ref={holder} />
    </div>
  );
}

export type Vocabulary = Routines["vocabulary"];

function completions({ words, examples }: Vocabulary): Completion[] {
  const all = words.map((label, i) => ({ label, detail: examples[i] ?? "" }));
  return all
    .filter(({ label }, i) => words.indexOf(label) === i)
    .map((word) => (word.detail ? { ...word, apply: `${word.label}(` } : word));
}

/** Where in the text a refusal points, if it is about this text. */
export function placeOfMistake(typed: string, refusal: Refusal | undefined): number | undefined {
  const { question, character } = refusal?.values ?? {};
  const narrow = (own: string) => own.normalize("NFKC");
  const excerpt = narrow(question ?? "").replace(/^\.\.\.|\.\.\.$/g, "");
  const isCut = excerpt.length < narrow(question ?? "").length;
  const isOwn = isCut ? narrow(typed).includes(excerpt) : narrow(typed).trim() === excerpt.trim();
  if (!character || !typed.trim() || !isOwn) return undefined;
  const before = Array.from(typed.trim())
    .slice(0, Number(character) - 1)
    .join("");
  return typed.length - typed.trimStart().length + before.length;
}

/** The word at the place, or else one sign. */
function markedWord(doc: Text, place: number | undefined): Extension {
  if (place === undefined || !doc.length) return [];
  const from = Math.min(place, doc.toString().trimEnd().length - 1);
  const [word = " "] = /^(?:[\p{L}\d_]+|.)/u.exec(doc.sliceString(from)) ?? [];
  const mark = Decoration.mark({ class: "mistake" }).range(from, from + word.length);
  return EditorView.decorations.of(Decoration.set(mark));
}

interface QuestionProps extends BoxProps {
  vocabulary: Vocabulary | undefined;
  refusal: Refusal | undefined;
}

/** One line, in which words complete. Enter sends the form. */
export function QuestionBox({ vocabulary, refusal, ...box }: QuestionProps): JSX.Element {
  const known = useRef(vocabulary);
  known.current = vocabulary;
  const complete: CompletionSource = (context) => {
    const word = context.matchBefore(/[\p{L}_][\p{L}\d_]+/u);
    if (!word || !known.current || known.current.words.includes(word.text)) return null;
    const options = completions(known.current).filter(({ label }) => label.startsWith(word.text));
    return { from: word.from, options };
  };
  const send = (editor: EditorView) => {
    editor.dom.closest("form")?.requestSubmit();
    return true;
  };
  const extensions = [
    autocompletion({ override: [complete], icons: false }),
    keymap.of([{ key: "Enter", run: send, shift: send }]),
    EditorView.clipboardInputFilter.of((pasted) => pasted.replace(/\s*\n\s*/g, " ")),
    EditorView.lineWrapping,
  ];
  const mark = ({ state }: EditorView) => markedWord(state.doc, placeOfMistake(box.value, refusal));
  return <Editor {...box} name="question" extensions={extensions} mark={mark} />;
}

/** Numbered lines, of which the `badLine` is marked and brought into view. */
export function RecordBox({
  badLine,
  ...box
}: BoxProps & { badLine: number | undefined }): JSX.Element {
  const shown = useRef<number | undefined>(undefined);
  const mark = (editor: EditorView) => {
    const isNew = shown.current !== badLine;
    shown.current = badLine;
    if (badLine === undefined || badLine > editor.state.doc.lines) return [];
    const { from } = editor.state.doc.line(badLine);
    const box = editor.scrollDOM;
    if (isNew) box.scrollTop = editor.lineBlockAt(from).top - box.clientHeight / 2;
    return EditorView.decorations.of(
      Decoration.set(Decoration.line({ class: "mistake" }).range(from)),
    );
  };
  return (
    <Editor
      {...box}
      name="record"
      extensions={[lineNumbers(), EditorState.tabSize.of(8)]}
      mark={mark}
    />
  );
}
