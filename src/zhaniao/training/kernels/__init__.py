"""The expert's hands of practice in compiled play, and the samples that they leave."""
