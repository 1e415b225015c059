/** A `class` attribute: the names that are always there, and those whose flags are set. */
export function classes(always: string, flags: Record<string, boolean | undefined>): string {
  return [always, ...Object.keys(flags).filter((name) => flags[name])].join(" ").trim();
}
