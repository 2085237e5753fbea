/**
 * One array for the use of one function, of at least the length asked for. A new one for each search would cost a page
 * fault for every thousand listings. It holds what its last user left, or zeros when it has had to grow.
 */
export function scratch<Items extends { length: number }>(
  Kind: new (length: number) => Items,
): (length: number) => Items {
  let items = new Kind(0);
  return (length) => {
    if (items.length < length) items = new Kind(Math.ceil(length * 1.25));
    return items;
  };
}
