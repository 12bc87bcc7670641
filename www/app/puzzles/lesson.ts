// The lesson: one small task at a time, from where the player left off.

import { html } from "lit-html";
import { loadLog } from "../../api/log.ts";
import { Lesson, TASKS, type Task } from "../../game/puzzle/lesson.ts";
import { progressOf } from "../../game/puzzle/progress.ts";
import { addToLog, readLog } from "../../storage/log.ts";
import type { OpenScreen } from "../shell/screen.ts";
import { button, type Content, ICONS } from "../widgets/controls.ts";
import { statusView } from "../widgets/game.ts";
import "./puzzles.css";

const open: OpenScreen = async (app, { params }) => {
  await loadLog();
  const { saves, router } = app;
  const { lesson: solved } = progressOf(readLog(saves));
  const wanted =
    Number.parseInt(params.get("learn") ?? "", 10) || TASKS.findIndex((_, task) => !solved.includes(task)) + 1;
  const index = Math.max(1, Math.min(wanted, TASKS.length)) - 1;
  const lesson = new Lesson(TASKS[index] as Task, app);
  lesson.watch(() => lesson.state === "done" && addToLog(saves, (log) => log.solve_task(index)));
  const turnTo = (next: number): void => router.go(`learn=${next + 1}`, { replace: true });
  const panel = (): Content => {
    const text = app.text.lesson;
    const isDone = lesson.state === "done";
    const onward = { icon: ICONS.forward, primary: isDone };
    return html`
      <div class="middle lesson" role="status">${statusView(app.board.status, [], isDone)}</div>
      <div class="toolbar">
        ${button(text.previous, () => turnTo(index - 1), { icon: ICONS.back, enabled: index > 0 })}
        ${button(text.showMe, () => lesson.reveal(), { icon: ICONS.hint, enabled: !isDone })}
        ${
          index < TASKS.length - 1
            ? button(app.text.puzzles.next, () => turnTo(index + 1), onward)
            : button(app.text.page.screens.puzzles, () => router.go("puzzles"), onward)
        }
      </div>`;
  };
  return { controller: lesson, title: () => app.text.lesson.title({ step: index + 1, steps: TASKS.length }), panel };
};

export default open;
