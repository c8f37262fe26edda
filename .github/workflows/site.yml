# Publishes the manual to GitHub Pages. Under Settings, Pages, the source must be "GitHub Actions".
name: Site

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: mamba-org/setup-micromamba@v2
      - name: Compile the engine for the gallery's games
        run: python make.py wheels web
      - run: python make.py docs
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/docs

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
