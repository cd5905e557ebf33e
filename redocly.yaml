telemetry: off
apis:
  main:
    root: openapi.yaml
extends:
  - recommended-strict
rules:
  # The package declares no licence.
  info-license: off
  info-license-strict: off
