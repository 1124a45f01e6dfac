# Publishes the site. In the repository's settings, set the source of Pages to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: pages

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/sumlens
            ~/.cargo/registry
            target
          key: build-${{ hashFiles('Cargo.lock') }}
          restore-keys: build-
      - run: ./x model
      - run: ./x release
      - run: mkdir site && tar -xzf target/archives/sumlens-site-*.tar.gz -C site --strip-components=1
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
