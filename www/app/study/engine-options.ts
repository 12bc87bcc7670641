// How analysis uses this device. The choices last from visit to visit.

import { mostTableMb } from "../../api/limits.ts";
import type { AnalysisSettings } from "../../storage/formats.ts";
import type { App } from "../shell/app.ts";
import { threadCount } from "../shell/threads.ts";
import { type Content, field, segments, toggle } from "../widgets/controls.ts";

const TABLES_MB = [32, 64, 128, 256, 512, 1024];

export function analysisSettings({ settings }: App): AnalysisSettings {
  return { count: 3, threads: threadCount(), table_mb: 32, unattended: false, ...settings.analysis };
}

export function openEngineOptions(app: App, change: (changes: Partial<AnalysisSettings>) => void): void {
  const body = (): Content => {
    const words = app.text.study.options;
    const settings = analysisSettings(app);
    const choice = (key: "threads" | "table_mb", label: string, values: number[], note = ""): Content => {
      const choose = (value: number): void => change({ [key]: value });
      return field(label, segments({ label, values, chosen: settings[key], name: String, choose }), note);
    };
    const cores = threadCount() > 1 ? navigator.hardwareConcurrency : 1;
    const threads = [...new Set([1, 2, 4, 8, 16, threadCount(), cores])].filter((count) => count <= cores);
    return [
      choice(
        "threads",
        words.threads,
        threads.sort((a, b) => a - b),
        cores > 1 ? "" : words.oneThread,
      ),
      choice(
        "table_mb",
        words.table,
        TABLES_MB.filter((size) => size <= mostTableMb(threadCount())),
        words.tableAbout,
      ),
      toggle(words.unattended, settings.unattended, (unattended) => change({ unattended })),
    ];
  };
  app.dialogs.open({ title: () => app.text.study.options.title, body });
}
