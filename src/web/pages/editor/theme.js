import { EditorView } from "@codemirror/view";

/** The colours are the page's variables, so the editor follows the system into the dark. */
export const theme = EditorView.theme({
  "&": { height: "100%", background: "var(--page)", color: "var(--text)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "var(--editor-size)/1.55 var(--monospace)" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--text)" },
  // The rest of a wrapped line is indented, so that it is not taken for a new one.
  ".cm-line": { paddingLeft: "calc(6px + 6ch)", textIndent: "-6ch" },
  ".cm-foldPlaceholder": { margin: "0", padding: "0", border: "none", background: "var(--panel)", color: "var(--quiet)" },
  ".cm-gutters": { border: "none", background: "var(--page)", color: "var(--quiet)" },
  ".cm-lineNumbers .cm-gutterElement": { paddingLeft: "10px" },
  ".cm-activeLine": { background: "transparent" },
  "&.cm-focused .cm-activeLine": { background: "#8882" },
  ".cm-tooltip, .cm-panels": { border: "1px solid var(--rule)", background: "var(--panel)", color: "var(--text)" },
  ".cm-tooltip-lint": { maxWidth: "min(32rem, 85vw)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent)", color: "var(--page)" },
  ".cm-textfield, .cm-button": { background: "var(--page)", color: "var(--text)" },
  ".cm-lintRange-error": { backgroundImage: "none", textDecoration: "underline wavy var(--fault) 1px" },
  ".cm-lintRange-warning": { backgroundImage: "none", textDecoration: "underline wavy var(--caution) 1px" },
  ".cm-lintRange": { textUnderlineOffset: "3px", textDecorationSkipInk: "none" },
  ".suspect-term": { borderRadius: "2px", background: "var(--marked)", boxShadow: "0 2px var(--caution)" },
});
