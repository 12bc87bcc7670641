// The lesson, on a 9×9 board.

import type { Rule, Stone } from "../../api/core.ts";
import type { Language } from "../../board/language.ts";

export const LESSON_SIZE = 9;

export interface Step extends Record<Language, { title: string; task: string; moral: string }> {
  black: string;
  white: string;
  turn?: Stone;
  rule?: Rule;
  /** The points that do what the task asks. */
  answers: string;
}

const FORK = { black: "c5 d5 e6 e7", white: "c3 d6 f4 g7", answers: "e5" };

export const STEPS: readonly Step[] = [
  {
    black: "c5 d5 e5 f5",
    white: "b5 d4 e6 f4",
    answers: "g5",
    en: {
      title: "Five",
      task: "Five stones in a row win: across, down or slanting. You are Black. Make five.",
      moral: "That is the whole aim. The rest is how to get there first.",
    },
    zh: {
      title: "连五",
      task: "横、竖、斜任一方向连成五子即获胜。你执黑，请连成五子。",
      moral: "这就是全部目标。剩下的是怎样抢先做到。",
    },
  },
  {
    black: "b2 d6 e4 f5",
    white: "c3 d4 f6 g7",
    answers: "e5",
    en: {
      title: "Four",
      task: "A four is one stone short of five, with or without a gap. White has one. Block it.",
      moral: "A four must be blocked at once, so whoever makes one keeps the lead.",
    },
    zh: {
      title: "冲四",
      task: "再下一子就能连五的棋形叫“四”，中间可以有空。白方冲四了，请挡住。",
      moral: "冲四必须立刻挡，所以冲四的一方保持先手。",
    },
  },
  {
    black: "d5 e5 f5",
    white: "d4 e6 g7",
    answers: "c5 g5",
    en: {
      title: "Open four",
      task: "Your three has room at both ends. Make it four in a row, with both ends still open.",
      moral: "White can block only one end, and you make five at the other.",
    },
    zh: {
      title: "活四",
      task: "你的三子两端都有空位。请连成四子，并让两端仍然空着。",
      moral: "白方只能挡住一端，你在另一端连五。",
    },
  },
  {
    black: "c7 d5 f4",
    white: "e4 e5 e6",
    answers: "e3 e7",
    en: {
      title: "Open three",
      task: "An open three is one stone short of an open four. White has one. Block it while you can.",
      moral: "Before every move, look for your opponent’s open threes.",
    },
    zh: {
      title: "活三",
      task: "再下一子就成活四的棋形叫“活三”。白方有一个活三，请及时挡住。",
      moral: "每次落子之前，先看看对方有没有活三。",
    },
  },
  {
    ...FORK,
    en: {
      title: "The fork",
      task: "One threat can be blocked, but not two. Find the point that makes two open threes at once.",
      moral: "White stops one, and the other becomes an open four. Most games are won by a fork.",
    },
    zh: {
      title: "双活三",
      task: "一个威胁挡得住，两个就挡不住了。请找出同时形成两个活三的点。",
      moral: "白方挡住一个，另一个就成活四。多数对局都是这样分出胜负的。",
    },
  },
  {
    black: "b5 c5 d5 e6 e7",
    white: "a5 c3 d6 f4 g7",
    answers: "e5",
    en: {
      title: "Four and three",
      task: "A stronger fork leaves no time to hit back. Make a four and an open three with one stone.",
      moral: "White must block the four, and then your three becomes an open four.",
    },
    zh: {
      title: "四三",
      task: "更强的双重威胁让对方来不及反击。请用一子同时形成冲四和活三。",
      moral: "白方必须挡冲四，随后你的活三就成活四。",
    },
  },
  {
    ...FORK,
    rule: "renju",
    en: {
      title: "Forbidden moves",
      task: "Renju evens the game by forbidding Black some moves. A cross marks them. Try to play there.",
      moral: "Black may not make two open threes, two fours, or six in a row. A four and a three is allowed.",
    },
    zh: {
      title: "禁手",
      task: "连珠规则用禁手来平衡黑方的先手优势，禁手点以叉号标出。试着下在那里。",
      moral: "黑方不得下出三三、四四或长连，但可以下四三。",
    },
  },
  {
    black: "a1 c5 d5 e6 e7",
    white: "b2 c3 d4 h3",
    turn: "white",
    rule: "renju",
    answers: "f6",
    en: {
      title: "The trap",
      task: "White has no forbidden moves. Now you are White: make a four that Black may not block.",
      moral: "Black cannot play on the cross, so you make five there. You are ready for the puzzles.",
    },
    zh: {
      title: "抓禁手",
      task: "白方没有禁手。现在你执白：请冲四，让黑方的防点正好是禁手。",
      moral: "黑方不能下在叉号处，你就在那里连五。现在可以去做习题了。",
    },
  },
];
