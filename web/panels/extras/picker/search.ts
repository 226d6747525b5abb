import type { Listing } from "../../../problems/problem";

/** What people write round a problem's number, and is no part of any title. */
const FILLER = /^(boj|baekjoon|백준|problem|문제|번|no)$/;

/** Also splits digits from letters, as in "3190번" and "boj14502". */
function wordsOf(text: string): string[] {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/\d+|\p{L}+/gu) ?? []
  );
}

/** The listings that `query` finds. A problem's whole number outweighs any other words. */
export function findProblems(listings: Listing[], query: string): Listing[] {
  const words = wordsOf(query).filter((word) => !FILLER.test(word));
  const numbered = listings.filter(({ id }) => words.includes(id));
  if (numbered.length > 0) {
    return numbered;
  }
  const titlesOf = ({ titles }: Listing) => Object.values(titles).map((it) => wordsOf(it).join(""));
  const isExact = (listing: Listing) => Number(titlesOf(listing).includes(words.join("")));
  return listings
    .filter((listing) =>
      words.every(
        (word) =>
          listing.id.startsWith(word) || titlesOf(listing).some((title) => title.includes(word)),
      ),
    )
    .sort((one, other) => isExact(other) - isExact(one));
}
