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
    timeout-minutes: 45
    # Debian, for its Chromium and Firefox. Ubuntu has them only as snaps.
    container: node:20-bookworm
    env:
      # Firefox refuses to run as root in another user's home.
      HOME: /root
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: apt-get update && apt-get install -y --no-install-recommends chromium firefox-esr
      - run: npm test
      - run: npm run test:release
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/app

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
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
