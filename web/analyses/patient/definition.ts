import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'patient',
    title: 'One patient',
    purpose: 'A printable page for one sample. For research use only.',
    manual: 'markers.html#one-patient',
    section: 'Take away',
    rank: 10,
    shows: ({ methods }) => [{ command: 'quality' }, ...methods],
  },
};
