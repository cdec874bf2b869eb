/** Thousands are grouped by hand because the first use of Intl costs tens of milliseconds. */
export function figure(value: number): string {
  const rounded = Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3));
  return Math.abs(rounded) >= 1000 ? String(rounded).replace(/\B(?=(\d{3})+$)/g, ',') : String(rounded);
}

export function count(value: number, noun: string): string {
  return `${figure(value)} ${noun}${value === 1 ? '' : 's'}`;
}

export function seconds(milliseconds: number): string {
  return milliseconds < 1000 ? `${figure(milliseconds)} ms` : `${figure(milliseconds / 1000)} s`;
}

const SECONDS_IN = { d: 86_400, h: 3600, min: 60 };

export function duration(secondsLong: number): string {
  const [unit, size] = Object.entries(SECONDS_IN).find(([, length]) => secondsLong >= 2 * length) ?? ['s', 1];
  return `${Math.round(secondsLong / size)} ${unit}`;
}

export function perSecond(rate: number): string {
  return `${figure(rate)}/s`;
}

export function percent(share: number): string {
  return `${Number((share * 100).toPrecision(share >= 0.995 ? 3 : 2))}%`;
}
