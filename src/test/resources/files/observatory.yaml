version: 1
entities:
  - name: "entity-1"
    components:
      Nights:
        count: 0
  - components:
      Logbook:
        id: "123e4567-e89b-12d3-a456-426614174000"
        taken: "2030-01-02T03:04:05.000000006Z"
        exposure: "PT-1.5S"
        price: "19.90"
        photons: "1000000000000000000000000000000"
        cleaned:
          - "2030-02-28"
        services:
          - "P3D"
        visits:
          -   - "123e4567-e89b-12d3-a456-426614174000"
              - "2030-06-01T22:00+02:00[Europe/Paris]"
        notes:
          - UUID: "123e4567-e89b-12d3-a456-426614174000"
          - Duration: "PT0S"
          - LocalTime: "12:00"
          - LocalDateTime: "-999999999-01-01T00:00"
          - OffsetDateTime: "+999999999-12-31T23:59:59.999999999-18:00"
          - Optional: []
      Plates:
        counts:
          - 1
          - -2147483648
        pixels:
          - -1
          - 0
          - 1
        grid:
          -   - 9223372036854775807
          - []
          - null
        labels:
          - "no"
          - ""
          - null
        stars:
          - name: "Vega"
            magnitudes:
              - 0.03
              - NaN
        mounts:
          - "entity-1"
        code:
          - "é"
          - "7"
        lit:
          - true
          - false
        any:
          Object[]:
            - double[]:
                - -0.0
            - Star[]:
                - name: ""
                  magnitudes: []
            - Entity: "entity-1"
