import { html, type TemplateResult } from "lit-html";
import { translations } from "../../board/language.ts";
import type { App } from "../app.ts";
import { offerView } from "../share/offer.ts";
import { field, segments } from "../views/widgets.ts";
import { FORMS, type Form, KINDS, type Kind, snippet } from "./snippet.ts";

const embedText = translations({
  en: {
    title: "Embed this position",
    kind: "Show as",
    kinds: { game: "Game", replay: "Replay", diagram: "Diagram" },
    form: "Put it on the page with",
    forms: { iframe: "An iframe", script: "A script" },
    notes: {
      iframe: "Works on most blogs and forums, even those that allow no scripts.",
      script: "Takes your page's font and colours. On another site, this one must allow it by CORS.",
    },
    code: "HTML to paste",
    examples: "More examples",
  },
  zh: {
    title: "把局面嵌入网页",
    kind: "显示为",
    kinds: { game: "对局", replay: "回放", diagram: "棋图" },
    form: "嵌入方式",
    forms: { iframe: "iframe", script: "脚本" },
    notes: {
      iframe: "适用于大多数博客和论坛，不允许脚本的也可以。",
      script: "沿用网页的字体和颜色。用于其他网站时，本站须开启 CORS。",
    },
    code: "要粘贴的 HTML",
    examples: "更多示例",
  },
});

/** Offers the HTML for whatever the board shows. */
export function openEmbed(app: App): void {
  const chosen: { kind: Kind; form: Form } = { kind: app.board.outcome ? "replay" : "game", form: "iframe" };
  const choose = (changes: Partial<typeof chosen>): void => {
    Object.assign(chosen, changes);
    app.render();
  };
  const body = (): TemplateResult => {
    const text = embedText[app.language];
    const kinds = segments({
      label: text.kind,
      values: KINDS,
      chosen: chosen.kind,
      name: (kind) => text.kinds[kind],
      choose: (kind) => choose({ kind }),
    });
    const forms = segments({
      label: text.form,
      values: FORMS,
      chosen: chosen.form,
      name: (form) => text.forms[form],
      choose: (form) => choose({ form }),
    });
    return html`${field(text.kind, kinds)} ${field(text.form, forms, text.notes[chosen.form])}
      ${offerView(app, { title: () => text.code, text: snippet(app.board, chosen.kind, chosen.form, app.text.title) })}
      <a href="examples.html" target="_blank">${text.examples}</a>`;
  };
  app.dialogs.open({ title: () => embedText[app.language].title, body });
}
