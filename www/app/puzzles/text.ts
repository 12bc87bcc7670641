import { translations } from "../../board/language.ts";

export const puzzlesText = translations({
  en: {
    puzzles: "Puzzles",
    puzzle: (number: number) => `Puzzle ${number}`,
    solvedPuzzle: (number: number) => `Puzzle ${number}, solved`,
    grades: ["Win in 2", "Win in 3", "Win in 4 or 5", "Win in 6 or 7", "Long combinations"],
    tally: (solved: number, count: number) => `${solved} of ${count} solved`,
    rule: "Rule",
    next: "Next",
    all: "All",
    lesson: (step: number, steps: number) => `Learn: ${step} of ${steps}`,
    previous: "Back",
    showMe: "Show me",
    notQuite: "Not quite",
    right: "That’s it",
  },
  zh: {
    puzzles: "习题",
    puzzle: (number) => `第 ${number} 题`,
    solvedPuzzle: (number) => `第 ${number} 题，已解出`,
    grades: ["两步胜", "三步胜", "四至五步胜", "六至七步胜", "长手数连攻"],
    tally: (solved, count) => `已解 ${solved}/${count}`,
    rule: "规则",
    next: "下一题",
    all: "全部",
    lesson: (step, steps) => `入门 ${step}/${steps}`,
    previous: "上一题",
    showMe: "看答案",
    notQuite: "再想想",
    right: "没错",
  },
});
