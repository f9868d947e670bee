export { frozenPresenter as presenter } from '../frozen.ts';
