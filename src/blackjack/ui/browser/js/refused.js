// Why the app would not do what a page asked.

export class Refused extends Error {
  /**
   * @param {string} reason
   * @param {number} status
   * @param {string} field The name of the form's field that is at fault, if one is.
   */
  constructor(reason, status = 0, field = "") {
    super(reason);
    this.status = status;
    this.field = field;
  }
}
