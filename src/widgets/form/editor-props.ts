import type { Data, Field, Json } from '../../engine/fields';

export interface EditorProps<Shape extends Field = Field, Value = Json> {
  field: Shape;
  value: Value;
  /** A number's label stands beside it, not above. */
  beside?: boolean;
  /** What was typed may also say something of the fields `beside` it. */
  onChange: (value: Value, beside?: Data) => void;
}
