# Publishes the gallery at every push to the default branch.
# Once, on GitHub: Settings > Pages > Source > GitHub Actions.
name: Pages

env:
  # What pip installs. To upgrade, put another commit, a tag or a branch after the last @.
  GENERATOR: $generator
  # The folder that holds site_src.
  GALLERY: $folder

on:
  push:
    branches: ["**"]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  deploy:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    defaults:
      run:
        working-directory: ${{ env.GALLERY }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - id: pages
        uses: actions/configure-pages@v6
      - run: pip install "$GENERATOR"
      - run: fractal-gallery fetch-pyodide --source site_src
      - run: fractal-gallery build --source site_src --for-pages --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ env.GALLERY }}/public
      - id: deployment
        uses: actions/deploy-pages@v5
