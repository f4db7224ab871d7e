/** The worker or the module could not be fetched. That is no fault of the input, and worth another try. */
export class NotDownloaded extends Error {
  override readonly name = "NotDownloaded";
}
