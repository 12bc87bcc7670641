import { translations } from "../../board/language.ts";

export const shareText = translations({
  en: {
    title: "Share",
    format: "Format",
    forms: {
      link: { name: "Link", about: "The whole game is in the link. Nothing is uploaded." },
      picture: { name: "Picture", about: "This position with move numbers. On a phone, press and hold it to save it." },
      sgf: { name: "SGF", about: "Keeps everything, variations and comments included." },
      psq: { name: "PSQ", about: "One line of play, for Piskvork and Gomocup's tools." },
      moves: { name: "Moves", about: "One line of play, without the rule or the size of the board." },
    },
    cannotHold: {
      psq: "A .psq file cannot hold passes, set-up stones or White moving first. SGF and links can.",
      moves: "A move list needs moves that start from an empty board, Black first. Use SGF or a link.",
    },
    diagram: "The board, with move numbers",
    copy: "Copy",
    send: "Share…",
    download: "Download",
    copied: "Copied.",
    copyByHand: "This browser would not copy it. The text is selected: copy it yourself.",
    tapToShow: "This text is long. Select the box to show it.",
  },
  zh: {
    title: "分享",
    format: "格式",
    forms: {
      link: { name: "链接", about: "整局棋都在链接里，不会上传任何内容。" },
      picture: { name: "图片", about: "带手数的当前局面。在手机上可长按图片保存。" },
      sgf: { name: "SGF", about: "保留全部内容，包括变化和注释。" },
      psq: { name: "PSQ", about: "只含一条着法线，供 Piskvork 和 Gomocup 的工具使用。" },
      moves: { name: "着法", about: "只含一条着法线，不含规则和棋盘大小。" },
    },
    cannotHold: {
      psq: ".psq 文件无法记录停一手、预摆的棋子或白方先行。请改用 SGF 或链接。",
      moves: "着法列表须从空棋盘开始、黑方先行，且至少有一手。请改用 SGF 或链接。",
    },
    diagram: "带手数的棋盘图",
    copy: "复制",
    send: "分享…",
    download: "下载",
    copied: "已复制。",
    copyByHand: "浏览器不允许自动复制。文字已选中，请手动复制。",
    tapToShow: "内容较长，点击此处显示。",
  },
});
