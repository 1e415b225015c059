/** The date where the player is, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`.replace(/-(?=\d\b)/g, "-0");
}
