import { stabilityPresenter } from '../../models/stability.ts';

export const presenter = stabilityPresenter('group');
