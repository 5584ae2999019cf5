name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      # The browser tests build dist/, so what is published is what they tested.
      # They use the runner's own Chrome. `.ci/run` needs programs that a runner lacks.
      - run: npm test
      # The long tests that guard against lost data: whole games played apart, and an update.
      - run: npm run test:unit -- --tagsFilter=long
      - run: npm run test:e2e -- --grep @long data.spec relay.spec
        env:
          SKIP_BUILD: 1
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
