version: "2"
linters:
  default: standard
  enable: [errorlint, lll, nilerr, revive, unconvert]
  settings:
    lll:
      line-length: 120
      tab-width: 1
  exclusions:
    generated: strict
    presets: [std-error-handling]
