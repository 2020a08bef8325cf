"""The desk at which a lesson is played, and its parts. A sitting fills them."""
