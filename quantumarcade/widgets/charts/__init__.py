"""Histograms and other charts."""
