/** Something the user can put right. It is printed as it is, with no stack trace. */
export class Refusal extends Error {}
