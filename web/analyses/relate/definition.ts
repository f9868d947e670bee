import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  methods: {
    relate: { lacks: ({ options: { x, y } }) => (x && y ? undefined : 'It needs two variables, x and y.') },
  },
};
