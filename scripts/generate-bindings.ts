// Derives the TypeScript types and the option catalogue from the commands that the compiled module describes.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { OptionSpec } from '../web/engine/specs.ts';
import { root } from './environments.mjs';

interface Shape {
  kind:
    | 'boolean'
    | 'number'
    | 'text'
    | 'choice'
    | 'optional'
    | 'either'
    | 'handle'
    | 'matrix'
    | 'list'
    | 'map'
    | 'record';
  name: string;
  labels: string[];
  parts: Shape[];
}

interface Described {
  summary: string;
  analysis: boolean;
  inputs: Shape;
  options: OptionSpec[];
  result: Shape;
}

const declarations = new Map<string, string>();
const fieldNames = new Map<string, string[]>();

function declare(name: string, declaration: string): string {
  if ((declarations.get(name) ?? declaration) !== declaration) throw new Error(`Two C++ types are called ${name}.`);
  declarations.set(name, declaration);
  return name;
}

const union = (choices: string[]) => choices.map((choice) => JSON.stringify(choice)).join(' | ');
const fieldsOf = (record: Shape) => record.parts.map((shape, index) => ({ name: record.labels[index], shape }));
const canBeLeftOut = (shape: Shape) => ['optional', 'list', 'map'].includes(shape.kind);

function typeOf(shape: Shape): string {
  const inner = () => shape.parts.map(typeOf).join();
  switch (shape.kind) {
    case 'boolean':
    case 'number':
      return shape.kind;
    case 'text':
      return 'string';
    case 'choice':
      return declare(shape.name, `export type ${shape.name} = ${union(shape.labels)};`);
    case 'optional':
      return `${inner()} | null`;
    case 'either':
      return shape.parts.map(typeOf).join(' | ');
    case 'handle':
      return `Handle<'${shape.name}'>`;
    case 'matrix':
      return `Matrix<${shape.name}Array>`;
    case 'list':
      return shape.parts[0]?.kind === 'optional' ? `(${inner()})[]` : `${inner()}[]`;
    case 'map':
      return `Record<string, ${inner()}>`;
    case 'record': {
      fieldNames.set(shape.name, shape.labels);
      const fields = fieldsOf(shape).map((field) => `  ${field.name}: ${typeOf(field.shape)};\n`);
      return declare(shape.name, `export interface ${shape.name} {\n${fields.join('')}}`);
    }
  }
}

/** As `typeOf`, but a caller may leave out the lists of a record, such as a group's population. */
function givenTypeOf(shape: Shape): string {
  const [item] = shape.parts;
  if (shape.kind === 'list' && item?.kind === 'record') return `${givenTypeOf(item)}[]`;
  if (shape.kind !== 'record') return typeOf(shape);
  const name = `Given${typeOf(shape)}`;
  const fields = givenFieldsOf(shape).map((field) => `  ${field}\n`);
  return declare(name, `export interface ${name} {\n${fields.join('')}}`);
}

const givenFieldsOf = (record: Shape): string[] =>
  fieldsOf(record).map(({ name, shape }) =>
    canBeLeftOut(shape) ? `${name}?: ${givenTypeOf(shape)} | undefined;` : `${name}: ${givenTypeOf(shape)};`,
  );

function optionType({ type, choices = [], nullable }: OptionSpec): string {
  const types = {
    boolean: 'boolean',
    integer: 'number',
    number: 'number',
    text: 'string',
    numbers: 'number[]',
    texts: 'string[]',
  };
  return `${type === 'choice' ? union(choices) : types[type]}${nullable ? ' | null' : ''} | undefined`;
}

function commandType(name: string, { summary, inputs, options, result }: Described): string {
  const optionLines = options.flatMap((option) => [
    `/** ${option.help}${option.default === null ? '' : ` Default: ${JSON.stringify(option.default)}.`} */`,
    `${option.name}?: ${optionType(option)};`,
  ]);
  const block = (lines: string[]) =>
    lines.length > 0 ? `{\n${lines.map((line) => `      ${line}\n`).join('')}    }` : 'Record<string, never>';
  return `  /** ${summary} */\n  ${name}: {\n    inputs: ${block(givenFieldsOf(inputs))};\n    options: ${block(optionLines)};\n    result: ${typeOf(result)};\n  };`;
}

export async function generateBindings(): Promise<void> {
  const { default: createModule } = await import(pathToFileURL(join(root, 'build/wasm/single.mjs')).href);
  const described = Object.entries<Described>(JSON.parse((await createModule()).describeCommands()));

  const commands = described.map(([name, command]) => commandType(name, command));
  const catalogue = described.map(([name, { summary, analysis, inputs, options, result }]) => [
    name,
    {
      summary,
      analysis,
      inputs: fieldsOf(inputs).map(({ name, shape }) => ({
        name,
        type: typeOf(shape).replace(/ \| null$/, ''),
        required: !canBeLeftOut(shape),
      })),
      options,
      result: fieldsOf(result).map(({ name, shape }) => ({ name, type: typeOf(shape) })),
    },
  ]);

  const folder = join(root, 'web/engine/generated');
  const write = (file: string, ...parts: string[]) =>
    writeFileSync(
      join(folder, file),
      `${['// Generated from core/api by scripts/generate-bindings.ts.', ...parts].join('\n\n')}\n`,
    );
  mkdirSync(folder, { recursive: true });
  write(
    'commands.ts',
    "import type { Handle, Matrix } from '../values.ts';",
    ...declarations.values(),
    `export interface Commands {\n${commands.join('\n')}\n}`,
  );
  write(
    'catalogue.ts',
    "import type { CommandSpec } from '../specs.ts';\nimport type { Commands } from './commands.ts';",
    `export const catalogue: Record<keyof Commands, CommandSpec> = ${JSON.stringify(Object.fromEntries(catalogue), null, 2)};`,
    `export const groupFields = ${JSON.stringify(fieldNames.get('Group'))};`,
  );
}
