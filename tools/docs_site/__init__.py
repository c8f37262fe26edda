"""The steps of `build_docs.py`, which builds the manual as a static site with Zensical."""
