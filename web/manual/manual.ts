// The script of the manual's pages, which scripts/manual makes from docs/.
import { setUpSearch } from './search-box.ts';
import { offerTutorialFiles } from './tutorial-files.ts';

setUpSearch(document.querySelector('[role=search]') as HTMLElement);
for (const place of document.querySelectorAll('.tutorial-files')) offerTutorialFiles(place);

const contents = document.querySelector('#contents') as HTMLElement;
const current = contents.querySelector<HTMLElement>('[aria-current]');
if (current) contents.scrollTop = current.offsetTop - contents.clientHeight / 2;
