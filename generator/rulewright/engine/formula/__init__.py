"""The formula language: its grammar, what can be known before running it, and running it."""
