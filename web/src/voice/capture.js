// An audio worklet that resamples the microphone, and posts it to the page a twentieth of a second at a time.
/* global registerProcessor, AudioWorkletProcessor, sampleRate */

registerProcessor(
  'capture',
  class extends AudioWorkletProcessor {
    constructor({ processorOptions: { rate } }) {
      super();
      this.step = sampleRate / rate;
      this.batch = new Float32Array(rate / 20);
      this.filled = 0;
      this.previous = 0;
      /** How far past the previous sample the next one to keep lies. */
      this.ahead = 0;
    }

    process([[samples = []]]) {
      for (const sample of samples) {
        for (; this.ahead < 1; this.ahead += this.step) {
          this.batch[this.filled] = this.previous + (sample - this.previous) * this.ahead;
          this.filled = (this.filled + 1) % this.batch.length;
          if (!this.filled) this.port.postMessage(this.batch);
        }
        this.ahead -= 1;
        this.previous = sample;
      }
      return true;
    }
  },
);
