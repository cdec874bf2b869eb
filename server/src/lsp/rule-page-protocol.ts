/** A command of the client, with a rule's name: shows the rule's page rendered. */
export const SHOW_RULE = 'stormFlux.showRule';
