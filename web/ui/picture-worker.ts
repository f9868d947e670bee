import { expose } from 'comlink';
import { addressOf } from '../plot/picture.ts';

expose(addressOf);
