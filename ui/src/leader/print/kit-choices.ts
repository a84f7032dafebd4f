import type { Kept, KeptFields } from '../../kept-fields.svelte';
import type { Part, SheetKind } from '../../protocol';
import type { LatestScreen } from '../latest-screen.svelte';

/** The ticks that say what goes into the print kit. */
interface KitChoices {
  sheetKinds: Kept<SheetKind[]>;
  partsLeftOut: Kept<Part[]>;
  printsSpare: Kept<boolean>;
}

export function kitChoices(fields: KeptFields, latest: LatestScreen): KitChoices {
  return {
    sheetKinds: fields.field<SheetKind[]>('sheet-kinds', ['text']),
    partsLeftOut: fields.field<Part[]>('parts-left-out', latest.guidance.paper.extras),
    printsSpare: fields.field('prints-spare', true),
  };
}
