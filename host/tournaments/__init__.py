"""Tournaments: a sign-up, and then rounds of ordinary matches that deal themselves."""
