version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions:
        - (*database/sql.Tx).Rollback
        - (*mime/multipart.Form).RemoveAll
        - github.com/pkg/browser.OpenURL
    gocritic:
      # Reusing a buffer appends to one slice and assigns to another.
      disabled-checks: [appendAssign]
    misspell:
      ignore-rules: [cancelled]
  exclusions:
    generated: lax
    presets: [std-error-handling]
    paths: [node_modules]

formatters:
  enable: [gofmt]
  exclusions:
    generated: lax
    paths: [node_modules]
