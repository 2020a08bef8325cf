"""The headline rules: land to own, and secret plans that are revealed together."""
