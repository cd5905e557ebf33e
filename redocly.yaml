telemetry: off
apis:
  main:
    root: openapi.yaml
    x-openapi-ts:
      output: site/src/generated/api.d.ts
extends:
  - recommended-strict
rules:
  # The package declares no licence.
  info-license: off
  info-license-strict: off
