// What course/assignment/sheet.cpp and output/render/html.cpp write for the scripts here.

/** See output/solution/shape.hpp. */
interface Shape {
  form:
    | "number"
    | "truth"
    | "name"
    | "text"
    | "tuple"
    | "list"
    | "path"
    | "rows"
    | "map"
    | "record";
  members: Shape[];
  key: string;
  absent: string;
  first_line: number;
  nameable?: true;
  optional?: true;
  is_matrix?: true;
  is_interval?: true;
  is_code?: true;
  /** A tuple with any number of items. */
  is_open?: true;
  has_writer?: true;
  takes_lines?: true;
}

interface FieldData {
  name: string;
  label: string;
  points: string;
  /** These two are HTML that the library has escaped. */
  ask: string;
  how: string;
  example: string;
  shape: Shape;
  names: string[];
  labels: string[];
  items: string[];
  is_choice?: true;
}

interface ProblemData {
  id: string | null;
  /** HTML. */
  rules: string[];
  fields: FieldData[];
}

interface PaperData {
  format: number;
  title: string;
  student: string | null;
  fingerprint: string | null;
  name: string;
  asks_for_student?: true;
  problems: ProblemData[];
}

type Spot = [number, number];

/** See Picture::Panel. `origin` is in the units of the SVG. */
interface Panel {
  origin: Spot;
  unit: number;
  middle: Spot;
  square: number;
  places: [string, number, number][];
}

type Json = string | number | boolean | null | Json[] | {[key: string]: Json};
type JsonObject = {[key: string]: Json};
type TextBox = HTMLInputElement | HTMLTextAreaElement;

/** An answer as it is being written: its text boxes, in the structure that a sheet has. */
type Draft = string | TextBox | Draft[] | Map<string, Draft>;

interface Control {
  element: HTMLElement;
  /** The empty string if nothing has been written. */
  draft(): Draft;
  /** Of a table: the same in the notation of a text sheet. */
  asLines?(): string;
}
