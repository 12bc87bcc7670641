/** Whether the first game's notation is the second's, with or without more moves. */
export function continues(moves: string, start: string): boolean {
  return start === "" || `${moves} `.startsWith(`${start} `);
}
