/**
 * `input`: the data or options are at fault, and the message says how.
 * `directory` never leaves the engine, which answers it by reading the gene directory.
 */
export type ErrorKind = 'input' | 'cancelled' | 'memory' | 'internal' | 'directory';

/** What the data do not settle. Each answer holds options of the command that asked. */
export interface Question {
  text: string;
  answers: { label: string; preview: string; options: Record<string, unknown> }[];
}

export class ExprismError extends Error {
  override name = 'ExprismError';
  readonly kind: ErrorKind;
  readonly question: Question | undefined;
  /** The id of the pipeline's step that failed first. */
  step: string | undefined;

  constructor(message: string, kind: ErrorKind = 'input', question?: Question) {
    super(message);
    this.kind = kind;
    this.question = question;
  }
}

/** An error as it leaves the module or the worker. Its question is JSON. */
export type Failure = { error: { kind: ErrorKind; message: string; question?: string | undefined } };

export const errorFrom = ({ error: { kind, message, question } }: Failure) =>
  new ExprismError(message, kind, question && JSON.parse(question));

export const failureFrom = ({ kind, message, question }: ExprismError): Failure => ({
  error: { kind, message, question: JSON.stringify(question) },
});

export const cancelled = () => new ExprismError('Cancelled.', 'cancelled');

export const isCancelled = (error: unknown) => error instanceof ExprismError && error.kind === 'cancelled';

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const asError = (error: unknown) =>
  error instanceof ExprismError ? error : new ExprismError(messageOf(error), 'internal');
