"""Reads OpenQASM 3. The reference parser makes the tree, and these modules say what it means."""
