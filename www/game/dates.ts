/** Noon of a day that is written year first, as records do; NaN for any other text. */
export function timeOf(date: string): number {
  const [, year, month, day] = /^(\d{4})[-./](\d\d?)[-./](\d\d?)\b/.exec(date) ?? [];
  const time = new Date(Number(year), Number(month) - 1, Number(day), 12);
  return time.getDate() === Number(day) && time.getMonth() === Number(month) - 1 ? time.getTime() : Number.NaN;
}
