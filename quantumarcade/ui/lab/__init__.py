"""The Lab: a free circuit editor on the games' own bench and chart."""
