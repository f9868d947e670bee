// The types of `exprism/elements`.

/** Of the `exprism-result` event. */
export interface ResultDetail {
  command: string;
  result: object;
}

/** Of the `exprism-selection` event. */
export interface SelectionDetail {
  samples: string[];
  label: string;
}

declare global {
  // The events bubble, so elements, the document and the window all get them.
  interface GlobalEventHandlersEventMap {
    'exprism-result': CustomEvent<ResultDetail>;
    'exprism-selection': CustomEvent<SelectionDetail>;
  }
}
