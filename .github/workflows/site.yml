# Publishes the course to GitHub Pages. First, in the repository's Settings, choose Pages, and set
# Source to GitHub Actions. In a fork, also enable workflows on the Actions tab.
# The PDFs are for the place in the repository's Actions variable PLACE, if it has one.
name: Publish the site

on:
  push:
  workflow_dispatch:

permissions: {}

concurrency:
  group: site-${{ github.ref }}
  cancel-in-progress: false

jobs:
  build:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Build the site
        env:
          PLACE: ${{ vars.PLACE }}
        run: python run.py site --no-serve ${PLACE:+"--place=$PLACE"}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
      - name: Show the links
        env:
          SITE: ${{ steps.pages.outputs.page_url }}
        run: |
          {
            echo "- Students start at ${SITE%/}/"
            echo "- Teachers start at ${SITE%/}/teacher/"
          } >>"$GITHUB_STEP_SUMMARY"
