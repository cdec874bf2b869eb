/** The keys of a builder that call `setProp`, for examples. */
export function setProp(key: string, value: string): string {
  return `configMethods:\n  - name: "setProp"\n    args: ["${key}", ${value}]`;
}
