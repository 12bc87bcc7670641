/** Noon of a day that is written year first, as records do; NaN for any other text. */
export function timeOf(date: string): number {
  const [, year, month, day] = /^(\d{4})[-./年](\d\d?)[-./月](\d\d?)(?!\d)/.exec(date) ?? [];
  const time = new Date(Number(year), Number(month) - 1, Number(day), 12);
  return time.getDate() === Number(day) && time.getMonth() === Number(month) - 1 ? time.getTime() : Number.NaN;
}

/** Where a date sorts. One that gives no certain day comes at the start of its year, and none before 1970. */
export function rankOf(date: string): number {
  const year = Number(/(?<!\d)(1[89]|20)\d\d(?!\d)/.exec(date)?.[0]);
  return Math.max(0, timeOf(date) || new Date(year, 0).getTime());
}
