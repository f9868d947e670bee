// The search runs in the page, on one file that holds the whole manual: no query is sent anywhere.
import MiniSearch from 'minisearch';

/** The text under one heading. */
export interface Passage {
  address: string;
  page: string;
  /** Empty for a page's opening. */
  heading: string;
  text: string;
}

export interface Hit extends Passage {
  /** A stretch of the text. Its odd entries are the words that matched. */
  excerpt: string[];
}

const mostHits = 12;
const excerptLength = 170;
/** The reference repeats the same options for many commands, and would crowd out the pages that explain them. */
const referenceWeight = 0.3;

function excerptOf(text: string, terms: string[]): string[] {
  const words = terms.map((term) => term.replace(/[^\p{L}\p{N}]/gu, '.'));
  const pattern = new RegExp(`\\b(${words.join('|')})\\b`, 'i');
  const start = text.lastIndexOf(' ', text.search(pattern) - 40) + 1;
  const end = start + excerptLength;
  return `${start > 0 ? '… ' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`.split(pattern);
}

export function searchOf(passages: Passage[]): (query: string) => Hit[] {
  const index = new MiniSearch({ fields: ['page', 'heading', 'text'] });
  index.addAll(passages.map((passage, id) => ({ ...passage, id })));
  const options = {
    combineWith: 'AND',
    prefix: true,
    fuzzy: (term: string) => term.length > 5 && 1,
    boost: { page: 3, heading: 3 },
    boostDocument: (id: number) => (passages[id]?.address.startsWith('reference/') ? referenceWeight : 1),
  } as const;
  return (query) =>
    index
      .search(query, options)
      .slice(0, mostHits)
      .map(({ id, terms }) => {
        const passage = passages[id] as Passage;
        return { ...passage, excerpt: excerptOf(passage.text, terms) };
      });
}
