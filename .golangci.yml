version: "2"

linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell # with no locale, so British and American spellings both pass
    - revive
    - unconvert
    - unparam
  exclusions:
    generated: strict
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-serial-runners: true
