declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      listener: (tag: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: 'closeTag' | 'error', listener: (tag: string) => void): void;
    on(event: 'text', listener: (text: string, decode: Decode) => void): void;
    write(text: string): this;
    end(): void;
  }
}
