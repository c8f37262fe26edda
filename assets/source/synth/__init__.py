"""A small synthesiser: turns the TOML files of sound/ into effects and looping music."""
