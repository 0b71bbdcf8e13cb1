/** Work that a tap starts. It runs once at a time, and keeps why it failed for the page to show. */
export class Task {
  busy = $state(false);
  error = $state.raw<Error>();

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    [this.busy, this.error] = [true, undefined];
    await work().catch((error: Error) => (this.error = error));
    this.busy = false;
  }
}
