import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  methods: {
    validateRisk: { inputs: ({ analysis: { follows } }) => ({ model: follows && { from: `${follows}.file` } }) },
  },
};
