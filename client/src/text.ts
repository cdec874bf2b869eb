/** Notifications and prompts make links of `[a](b)`, and labels make icons of `$(a)`. Text from elsewhere must do neither. */
export function inert(text: string): string {
  return text.replace(/([\]$])\(/g, '$1\u200b(');
}
