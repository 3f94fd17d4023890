/** A time as a day, in the way of the user's own country. */
export function dayOf(time: number): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}
