/** Many short lists of term ids. List `l` is `terms[starts[l]…starts[l + 1]]`. */
export interface TermLists {
  starts: Uint32Array;
  terms: Uint32Array;
}

export function termListsOf(lists: number[][]): TermLists {
  const starts = new Uint32Array(lists.length + 1);
  lists.forEach((list, place) => {
    starts[place + 1] = starts[place] + list.length;
  });
  const terms = new Uint32Array(starts[lists.length]);
  for (const [place, list] of lists.entries()) terms.set(list, starts[place]);
  return { starts, terms };
}

export function listAt({ starts, terms }: TermLists, place: number): number[] {
  return numbersIn(terms, starts[place], starts[place + 1]);
}

/** Several times quicker than spreading a subarray. */
export function numbersIn(values: ArrayLike<number>, start: number, end: number): number[] {
  const numbers: number[] = [];
  for (let place = start; place < end; place++) numbers.push(values[place]);
  return numbers;
}
