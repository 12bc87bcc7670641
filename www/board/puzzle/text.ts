import { translations } from "../language.ts";

export const puzzleText = translations({
  en: {
    task: (stone: string) => `${stone} to play and win`,
    winsIn: (moves: number) => `It can be done in ${moves} moves.`,
    thinking: "Thinking…",
    right: "Good move",
    movesLeft: (moves: number) => (moves === 1 ? "Now make five." : `Go on: you win in ${moves} more moves.`),
    wrong: "Not this way",
    escaped: (stone: string) => `${stone} has this answer, and no forced win was found against it.`,
    solved: "Solved!",
    hinted: (point: string) => `Try ${point}.`,
    noWin: "No forced win was found from here.",
    trouble: "The defender did not load, or stopped",
    retry: "Try again",
    hint: "Hint",
  },
  zh: {
    task: (stone) => `${stone}先行取胜`,
    winsIn: (moves) => `${moves} 步可胜。`,
    thinking: "思考中…",
    right: "好棋",
    movesLeft: (moves) => (moves === 1 ? "现在连成五子。" : `继续：再走 ${moves} 步即可取胜。`),
    wrong: "此路不通",
    escaped: (stone) => `${stone}这样应对之后，没有找到必胜的下法。`,
    solved: "解出来了！",
    hinted: (point) => `试试 ${point}。`,
    noWin: "从这里没有找到必胜的下法。",
    trouble: "防守方未能加载，或已停止",
    retry: "再试一次",
    hint: "提示",
  },
});
