import type { Opening, Rule } from "../api/core.ts";
import { translations } from "../board/language.ts";
import type { Trouble } from "../board/shelf.ts";

interface Explained {
  name: string;
  about: string;
}

type Eight<Item> = [Item, Item, Item, Item, Item, Item, Item, Item];

const en = {
  title: "Gomoku",
  newGame: "New",
  undo: "Undo",
  redo: "Redo",
  pass: "Pass",
  resign: "Resign",
  menu: "Menu",
  close: "Close",
  dismiss: "Dismiss",
  retry: "Retry",
  backToGame: "Back to my game",
  newGameStarted: "New game started.",
  goBack: "Go back",
  loadFailed: "Part of the game did not load. Check your connection.",
  storage: {
    unavailable: "This browser's storage is blocked or full, so your game is not being saved. You can still play.",
    damaged: "A save was damaged, and has been set aside.",
    newer: "A save comes from a newer version of the game, and has been left as it is.",
  } satisfies Record<Trouble, string>,

  options: "Game options",
  opponent: "Opponent",
  computer: "Computer",
  twoPlayers: "Two players",
  yourSide: "You start as",
  level: "Level",
  levelNumber: (level: number) => `Level ${level}`,
  levels: [
    "For a first game. It misses a lot.",
    "Gentle. It often overlooks a three.",
    "Casual. It sees most simple threats.",
    "Steady. It takes a fork to beat it.",
    "Sharp. It looks a few moves ahead.",
    "Strong. It finds forced wins.",
    "Very strong. It punishes any slip.",
    "Full strength, for as long as you let it think.",
  ] as Eight<string>,
  thinkingTime: "Thinking time",
  seconds: (count: number) => `${count} s`,
  size: "Board",
  anySize: "Any board size",
  rule: "Rule",
  rules: {
    freestyle: { name: "Freestyle", about: "Five or more in a row win." },
    standard: { name: "Standard", about: "Exactly five in a row win. Six or more are allowed, but do not win." },
    renju: {
      name: "Renju",
      about:
        "Black needs exactly five, and may not make a double three, a double four or six in a row. " +
        "Renju's tournament openings are not here yet.",
    },
    caro: { name: "Caro", about: "Five in a row win unless blocked at both ends. Six or more always win." },
    "caro-exact": { name: "Exact Caro", about: "Only exactly five in a row win, and not if blocked at both ends." },
  } satisfies Record<Rule, Explained>,
  opening: "Opening",
  openings: {
    free: { name: "Free", about: "Black starts, and any stone may go anywhere." },
    pro: { name: "Pro", about: "Black starts on the centre, and plays its second stone outside the central 5×5." },
    "long-pro": {
      name: "Long Pro",
      about: "Black starts on the centre, and plays its second stone outside the central 7×7.",
    },
    swap: { name: "Swap", about: "One player places black, white and black. The other then picks a colour." },
    swap2: {
      name: "Swap2",
      about: "One player places three stones. The other picks a colour, or adds two stones and hands the choice back.",
    },
  } satisfies Record<Opening, Explained>,

  settings: "Settings",
  language: "Language",
  numbers: "Move numbers",
  sound: "Sound",
  directTouch: "Place with one tap",
};

export type AppText = typeof en;

export const appText = translations({
  en,
  zh: {
    title: "五子棋",
    newGame: "新局",
    undo: "悔棋",
    redo: "恢复",
    pass: "停一手",
    resign: "认输",
    menu: "菜单",
    close: "关闭",
    dismiss: "知道了",
    retry: "重试",
    backToGame: "回到我的对局",
    newGameStarted: "已开始新的一局。",
    goBack: "回到上一局",
    loadFailed: "部分内容加载失败，请检查网络连接。",
    storage: {
      unavailable: "浏览器存储已被禁用或已满，棋局无法保存，但可以继续下。",
      damaged: "有一份存档已损坏，已另行保留。",
      newer: "有一份存档来自更新的版本，已原样保留。",
    },

    options: "对局设置",
    opponent: "对手",
    computer: "人机",
    twoPlayers: "双人",
    yourSide: "开局时你是",
    level: "难度",
    levelNumber: (level) => `${level} 级`,
    levels: [
      "入门：适合第一次下棋，漏洞很多。",
      "温和：常常看漏活三。",
      "休闲：能看出大多数简单的威胁。",
      "稳健：要做出双重威胁才能取胜。",
      "敏锐：会多算几步。",
      "高手：能找到连续进攻的杀法。",
      "强手：不放过任何失误。",
      "全力：思考时间由你决定。",
    ],
    thinkingTime: "思考时间",
    seconds: (count) => `${count} 秒`,
    size: "棋盘",
    anySize: "其他棋盘大小",
    rule: "规则",
    rules: {
      freestyle: { name: "无禁手", about: "五子或更多连成一线即获胜。" },
      standard: { name: "标准", about: "恰好五子相连才获胜；长连可以下，但不算赢。" },
      renju: { name: "连珠", about: "黑方须恰好五连，且有三三、四四、长连禁手。暂不支持连珠比赛的开局规则。" },
      caro: { name: "Caro", about: "五连获胜，但两端都被堵住则不算；长连总是获胜。" },
      "caro-exact": { name: "严格 Caro", about: "只有恰好五连、且两端没有都被堵住才获胜。" },
    },
    opening: "开局",
    openings: {
      free: { name: "自由", about: "黑方先行，落子位置不限。" },
      pro: { name: "Pro", about: "黑方第一子下在天元，第二子须下在中央 5×5 区域之外。" },
      "long-pro": { name: "Long Pro", about: "黑方第一子下在天元，第二子须下在中央 7×7 区域之外。" },
      swap: { name: "三手交换", about: "一方摆出黑、白、黑三子，另一方选择执黑或执白。" },
      swap2: { name: "Swap2", about: "一方摆出三子；另一方选择执黑、执白，或再摆两子，交由对方选择。" },
    },

    settings: "设置",
    language: "语言",
    numbers: "显示手数",
    sound: "落子音效",
    directTouch: "轻点一次即落子",
  },
});
