// What apps/web/solver.cpp is asked, and what it responds.

interface Schema {
  description?: string;
  type?: string | string[];
  enum?: string[];
  anyOf?: Schema[];
  default?: Json;
  properties?: Record<string, Schema>;
}

interface KindData {
  name: string;
  subject: string;
  summary: string;
  example: string;
  help: string;
  keys: Schema;
  /** Of its generator, if it has one. */
  options: Schema | null;
}

/** A problem's text, and the data files that it names. */
interface Posing {
  problem: string;
  files?: Map<string, Uint8Array>;
  /** It changes whenever the files do. */
  revision: number;
}

interface Posed {
  kind: string;
  html: string;
  form: PaperData;
  /** The label of every answer that could be asked. */
  answers: Record<string, string>;
}

interface Marks {
  score: number;
  max_score: number;
  parts: {
    verdict?: string;
    status?: string;
    score: number;
    max_score: number;
    feedback: string;
    read_as: string | null;
  }[];
  /** For each part: a sentence, and the sheet's line if it cannot be read. */
  remarks: {verdict: string; line: number}[];
}

interface Jobs {
  kinds: [{}, {kinds: KindData[]}];
  generate: [{kind: string; seed: string; options: string[]}, {problem: string}];
  pose: [Posing, Posed];
  read: [Posing & {sheet: string}, Marks];
  mark: [Posing & {sheet: string}, Marks];
  hint: [Posing & {sheet: string; part: number; step: number}, {html: string}];
  solve: [Posing, {text: string; json: string; html: string}];
}

// The drawing editors.

/** A problem file, which the solver checks and the editors only follow. */
type Problem = Record<string, any>;
/** Each coordinate is a number, or a string such as "sqrt(3)/2". */
type Corner = (number | string)[];

interface Cell {
  title: string;
  text: string;
  write(text: string): void;
  /** Whether it is written only when the student leaves it. */
  isName?: boolean;
}

/** Something in a problem: it is drawn on the paper, and has a row in the list below. */
interface Thing {
  /** As an error's message has it: "edges[3]". */
  path: string;
  title: string;
  style: "node" | "end" | "dot" | "line" | "arrow" | "mark" | "solid" | "tinted" | "outline";
  /** The problem's own arrays, so that they can be moved. */
  corners: Corner[];
  label?: string;
  cells: Cell[];
  erase?(): void;
}

interface Tool {
  name: string;
  help: string;
  /** Takes the clicks so far, and says whether it has finished with them. */
  use(problem: Problem, clicks: Corner[]): boolean;
}

interface Sketch {
  /** It serves each kind that has all these keys. */
  needs: string[];
  blank: Problem;
  /** In place of the kind's example. */
  first?: Problem;
  hasTriangles?: boolean;
  /** By the key that they write. The keys that have no tool get plain controls. */
  tools: Record<string, Tool[]>;
  /** Null if the problem is not of a form that can be drawn. */
  things(problem: Problem, kind: KindData): Thing[] | null;
}

// What TypeScript 4.8 and Emscripten do not declare.

declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: string);
}

declare function loadSolver(settings: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): {};
}): Promise<{
  _respond(): void;
  FS: {
    mkdirTree(path: string): void;
    chdir(path: string): void;
    writeFile(path: string, content: string | Uint8Array): void;
    readFile(path: string): Uint8Array;
  };
}>;
