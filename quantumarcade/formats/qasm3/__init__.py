"""Reads OpenQASM 3, and the dialects of 2. The reference parser makes the tree, and these modules say what it means."""
