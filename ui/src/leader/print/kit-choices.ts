import type { Kept, KeptFields } from '../../kept-fields.svelte';
import type { Part, SheetKind } from '../../protocol';

/** The ticks that say what goes into the print kit. */
interface KitChoices {
  blankBacks: Kept<boolean>;
  sheetKinds: Kept<SheetKind[]>;
  partsLeftOut: Kept<Part[]>;
  printsSpare: Kept<boolean>;
}

export function kitChoices(fields: KeptFields): KitChoices {
  return {
    blankBacks: fields.field('blank-backs', true),
    sheetKinds: fields.field<SheetKind[]>('sheet-kinds', ['text']),
    // At first, every part that the evening can do without is left out.
    partsLeftOut: fields.field<Part[]>('parts-left-out', ['tournament', 'seating', 'tags', 'observer', 'reveal']),
    printsSpare: fields.field('prints-spare', true),
  };
}
