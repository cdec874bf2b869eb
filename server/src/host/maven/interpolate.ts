/** These bound properties that refer to each other in a circle. */
const MAX_HOPS = 12;
const MAX_LENGTH = 1000;

/** Fills in each `${name}` that has a value. */
export function interpolate(text: string, valueOf: (name: string) => string | undefined): string {
  for (let hops = 0; hops < MAX_HOPS && text.includes('${') && text.length < MAX_LENGTH; hops++)
    text = text.replace(/\$\{([^}]+)\}/g, (whole, name: string) => valueOf(name) ?? whole);
  return text;
}
