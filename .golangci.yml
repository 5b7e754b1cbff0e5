version: "2"
linters:
  default: standard
  enable: [errorlint, nilerr, revive, unconvert]
  exclusions:
    presets: [std-error-handling]
