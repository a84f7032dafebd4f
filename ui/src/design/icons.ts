import icons from '../../../design/icons.json';

export type IconName = keyof typeof icons;

/** The icons by name. Each is an SVG path in a square of 24 units. */
export const ICONS: Record<IconName, string> = icons;
