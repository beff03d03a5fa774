"""What play.pyw runs: it sets up a private environment, and starts the game in it.

Standard library only. Every start pays for the imports of `start` and `environment`, so anything
that only a first start needs is imported from `first_start`.
"""
