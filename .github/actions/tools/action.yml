name: Tools
description: The Python and Node that run.py needs.
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with: { python-version: "3.12" }
    - uses: actions/setup-node@v5
      with: { node-version: 22 }
