import { isCoded } from "../../api/error.ts";
import type { RecordError } from "../../api/records.ts";
import { translations } from "../../board/language.ts";
import type { App } from "../app.ts";

export const openText = translations({
  en: {
    title: "Open a game",
    choose: "Choose a file, or drop it here",
    formats: "SGF, Piskvork, PlayOK, RenLib, or an export of My games",
    paste: "Paste a record, a link or moves",
    pasteExample: "Or paste a record, a link, or moves such as h8 i9 j10",
    open: "Open",
    several: (count: number) => `${count} games`,
    keepAll: "Add all to My games",
    atLine: (line: number, column: number) => `Line ${line}, column ${column}: `,
    atByte: (offset: number) => `Byte ${offset}: `,
    errors: {
      "not-a-record": () => "No game was found in this. It is not in any format that can be read here.",
      truncated: () => "the record is cut off, so part of it is missing.",
      syntax: (found: string) => `“${found}” is not what the format allows here.`,
      "out-of-range": (found: string) => `“${found}” does not fit the board. Boards are square, from 5×5 to 22×22.`,
      "too-large": () => "This file is too large. The limits are 16 MB, a million moves and 50,000 games.",
      "newer-version": () => "This was made by a newer version of the game. Reload the page to update it.",
      "damaged-backup": () => "This export of My games is damaged or cut off, so nothing was imported.",
      "invalid-argument": () => "The game's opening does not fit its board or its set-up stones.",
    } as Record<string, (found: string) => string>,
    failed:
      "This could not be read or saved. The file may have moved, or the browser's storage may be blocked or full.",
  },
  zh: {
    title: "打开棋谱",
    choose: "选择文件，或拖放到这里",
    formats: "支持 SGF、Piskvork、PlayOK、RenLib，以及“我的棋谱”的导出文件",
    paste: "粘贴棋谱、链接或着法",
    pasteExample: "也可以粘贴棋谱、链接或着法，如 h8 i9 j10",
    open: "打开",
    several: (count) => `共 ${count} 局`,
    keepAll: "全部存入我的棋谱",
    atLine: (line, column) => `第 ${line} 行第 ${column} 列：`,
    atByte: (offset) => `第 ${offset} 字节：`,
    errors: {
      "not-a-record": () => "没有找到棋局：内容不属于任何可读取的格式。",
      truncated: () => "棋谱在此中断，内容不完整。",
      syntax: (found) => `“${found}”不符合此处的格式。`,
      "out-of-range": (found) => `“${found}”超出棋盘范围。棋盘须为 5×5 至 22×22 的正方形。`,
      "too-large": () => "文件过大。上限为 16 MB、一百万手、五万局。",
      "newer-version": () => "这是由更新的版本生成的，请刷新页面以更新。",
      "damaged-backup": () => "导出文件已损坏或不完整，未导入任何棋谱。",
      "invalid-argument": () => "这局棋的开局规则与棋盘大小或预摆的棋子不符。",
    },
    failed: "无法读取或保存。文件可能已被移动，或浏览器存储已被禁用或已满。",
  },
});

export function describeError(app: App, error: unknown): string {
  const text = openText[app.language];
  if (!isCoded(error)) return text.failed;
  const { code, line, column = 1, offset, found = "" } = error as RecordError;
  if (code === "load-failed") return app.text.loadFailed;
  const place = line ? text.atLine(line, column) : offset === undefined ? "" : text.atByte(offset);
  return place + (text.errors[code]?.(found) ?? text.failed);
}
