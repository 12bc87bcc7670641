/** Prints a figure. One that exceeds its budget makes the benchmark fail. */
export function report(label: string, value: number, unit: string, budget?: number): void {
  const figure = `${Number.isInteger(value) ? value : value.toFixed(1)} ${unit}`;
  const over = budget !== undefined && !(value <= budget);
  const verdict = budget === undefined ? "" : `(budget ${budget}: ${over ? "OVER" : "ok"})`;
  console.log(`${label.padEnd(56)} ${figure.padEnd(16)} ${verdict}`.trimEnd());
  if (over) process.exitCode = 1;
}

/** The value that this share of the samples do not exceed. */
export function percentile(samples: number[], share: number): number {
  return [...samples].sort((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? Number.NaN;
}
