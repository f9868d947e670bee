// An Excel workbook's sheets as tab-separated text, row by row, so that no sheet is ever held whole.
import { Parser } from 'saxen';
import { ExprismError } from '../errors.ts';
import type { ZipEntry } from './zip.ts';

type Attributes = Record<string, string | undefined>;

interface Handlers {
  open(tag: string, attributes: () => Attributes, decode: (text: string) => string): void;
  close?(tag: string): void;
  text?(text: string): void;
}

/** Pauses after each piece of the part. Tags come without their prefix. */
async function* parse(part: ZipEntry | undefined, name: string, { open, close, text }: Handlers): AsyncGenerator<void> {
  if (!part) return;
  const local = (tag: string) => tag.slice(tag.indexOf(':') + 1);
  const parser = new Parser();
  parser.on('openTag', (tag, attributes, decode) => open(local(tag), attributes, decode));
  if (close) parser.on('closeTag', (tag) => close(local(tag)));
  if (text) parser.on('text', (value, decode) => text(value.includes('&') ? decode(value) : value));
  parser.on('error', () => {
    throw new ExprismError(`${name}: the workbook is damaged. Save it again as .xlsx.`);
  });
  const decoder = new TextDecoder();
  for await (const piece of part.pieces()) yield void parser.write(decoder.decode(piece, { stream: true }));
  parser.end();
}

async function parseWhole(part: ZipEntry | undefined, name: string, handlers: Handlers): Promise<void> {
  for await (const _ of parse(part, name, handlers));
}

const quoted = (text: string) => (/["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/** 0 for A1, 27 for AB7. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) > 64; at++) column = 26 * column + reference.charCodeAt(at) - 64;
  return column - 1;
}

/** So many empty rows or columns part a stray cell from the table. */
const farOff = 1000;

export interface Sheet {
  name: string;
  isHidden: boolean;
  part: ZipEntry;
}

export class Workbook {
  /** Largest first. */
  readonly sheets: Sheet[] = [];
  readonly #name: string;
  readonly #strings: string[] = [];
  readonly #styleIsDate: boolean[] = [];
  /** Of 1 January 1970. */
  #epochDay = 25569;

  private constructor(name: string) {
    this.#name = name;
  }

  static async open(name: string, parts: Map<string, ZipEntry>): Promise<Workbook> {
    const workbook = new Workbook(name);
    await workbook.#readSheets(parts);
    await workbook.#readStrings(parts.get('xl/sharedStrings.xml'));
    await workbook.#readStyles(parts.get('xl/styles.xml'));
    return workbook;
  }

  async #readSheets(parts: Map<string, ZipEntry>): Promise<void> {
    const targets = new Map<string | undefined, string>();
    await parseWhole(parts.get('xl/_rels/workbook.xml.rels'), this.#name, {
      open(tag, attributes) {
        const { Id, Target = '' } = attributes();
        if (tag === 'Relationship') targets.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`);
      },
    });
    await parseWhole(parts.get('xl/workbook.xml'), this.#name, {
      open: (tag, attributes, decode) => {
        const { name = '', state = 'visible', date1904, ...others } = attributes();
        if (date1904 === '1' || date1904 === 'true') this.#epochDay = 24107;
        const id = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1];
        const part = tag === 'sheet' && parts.get(targets.get(id) ?? '');
        if (part) this.sheets.push({ name: decode(name), isHidden: state !== 'visible', part });
      },
    });
    this.sheets.sort((a, b) => b.part.size - a.part.size);
  }

  #readStrings(part: ZipEntry | undefined): Promise<void> {
    let [text, isInText, isPhonetic] = ['', false, false];
    return parseWhole(part, this.#name, {
      open(tag) {
        isInText = tag === 't';
        isPhonetic ||= tag === 'rPh';
      },
      text(more) {
        if (isInText && !isPhonetic) text += more;
      },
      close: (tag) => {
        isInText = false;
        if (tag !== 'si') return;
        this.#strings.push(quoted(text.replaceAll('_x000D_', '')));
        [text, isPhonetic] = ['', false];
      },
    });
  }

  #readStyles(part: ZipEntry | undefined): Promise<void> {
    const dateFormats = new Set([14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58]);
    let isInCellStyles = false;
    return parseWhole(part, this.#name, {
      open: (tag, attributes, decode) => {
        const { numFmtId, formatCode = '' } = attributes();
        const code = decode(formatCode).replace(/"[^"]*"|\[[^\]]*\]|\\.|general/gi, '');
        if (tag === 'numFmt' && /[dy]|mmm/i.test(code)) dateFormats.add(Number(numFmtId));
        if (tag === 'xf' && isInCellStyles) this.#styleIsDate.push(dateFormats.has(Number(numFmtId)));
        isInCellStyles ||= tag === 'cellXfs';
      },
    });
  }

  #textOf({ t: type = 'n', s: style }: Attributes, value: string): string {
    if (type === 's') return this.#strings[Number(value)] ?? '';
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (type !== 'n') return quoted(value);
    if (style && this.#styleIsDate[Number(style)]) {
      const date = new Date(Math.round((Number(value) - this.#epochDay) * 86_400) * 1000);
      return date.toJSON()?.replace('T00:00:00.000Z', '') ?? value;
    }
    // Excel writes 0.1 as 0.10000000000000001.
    return value.length > 15 ? String(Number(value)) : value;
  }

  /** Each row is on the line of its number, and as wide as the widest before it. */
  async *textOf(sheet: Sheet, note: (text: string) => void): AsyncGenerator<Uint8Array> {
    let [text, line, row, width] = ['', 0, 0, 0];
    let cells: string[] = [];
    let [cell, column, value, isInValue, hasFormula]: [Attributes, number, string, boolean, boolean] = [
      {},
      0,
      '',
      false,
      false,
    ];
    const strays: string[] = [];

    const endCell = () => {
      if (value === '' && hasFormula && cell.t !== 'str') {
        throw new ExprismError(
          `${this.#name}: the formula in cell ${cell.r ?? ''} of the sheet "${sheet.name}" has no value saved. Open the workbook in a spreadsheet program and save it again.`,
        );
      }
      if (value === '') return;
      const isStray = line > 0 && (row - line > farOff || column - Math.max(width, cells.length) > farOff);
      if (isStray) strays.push(cell.r ?? `row ${row}`);
      else cells[column] = this.#textOf(cell, value);
      if (strays.length > 20)
        throw new ExprismError(
          `${this.#name}: the sheet "${sheet.name}" has a second table, from ${strays[0]} on. Give each table a sheet of its own.`,
        );
    };
    const endRow = () => {
      if (cells.length === 0) return;
      cells.length = width = Math.max(width, cells.length);
      text += `${'\n'.repeat(Math.min(Math.max(row - line - 1, 0), 1 << 20))}${cells.join('\t')}\n`;
      [cells, line] = [[], row];
    };
    const pauses = parse(sheet.part, this.#name, {
      open(tag, attributes) {
        isInValue = tag === 'v' || tag === 't';
        if (tag === 'c') {
          cell = attributes();
          column = Math.min(Math.max(cell.r ? columnOf(cell.r) : column + 1, 0), 16_383);
          value = '';
          hasFormula = false;
        } else if (tag === 'f') hasFormula = true;
        else if (tag === 'row') [row, column] = [Number(attributes().r) || row + 1, -1];
      },
      text(more) {
        if (isInValue) value += more;
      },
      close(tag) {
        isInValue = false;
        if (tag === 'c') endCell();
        else if (tag === 'row') endRow();
      },
    });
    for await (const _ of pauses) {
      yield new TextEncoder().encode(text);
      text = '';
    }
    if (strays.length > 0)
      note(`Left out what stands far from the table in the sheet "${sheet.name}": ${strays.join(', ')}.`);
  }
}
