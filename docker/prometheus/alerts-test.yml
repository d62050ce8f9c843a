# For `promtool test rules`: each alert fires for a server in trouble, and not for a sound one.
rule_files:
  - alerts.yml

tests:
  - interval: 1m
    input_series:
      - series: 'up{job="mainspring",instance="sound"}'
        values: 1x15
      - series: 'mainspring_ticks_dropped_total{job="mainspring",instance="sound"}'
        values: 4x15
      - series: 'mainspring_tick_budget_seconds{job="mainspring",instance="sound"}'
        values: 0.0167x15
      - series: 'mainspring_tick_seconds_bucket{job="mainspring",instance="sound",le="0.01"}'
        values: 0+3600x15
      - series: 'mainspring_tick_seconds_bucket{job="mainspring",instance="sound",le="0.1"}'
        values: 0+3600x15
      - series: 'mainspring_tick_seconds_bucket{job="mainspring",instance="sound",le="+Inf"}'
        values: 0+3600x15
      - series: 'mainspring_inbox{job="mainspring",instance="sound"}'
        values: 20x15
      - series: 'mainspring_rooms{job="mainspring",instance="sound"}'
        values: 100x15
      - series: 'mainspring_rooms_limit{job="mainspring",instance="sound"}'
        values: 200x15
      - series: 'up{job="mainspring",instance="troubled"}'
        values: 0x15
      - series: 'mainspring_ticks_dropped_total{job="mainspring",instance="troubled"}'
        values: 0+5x15
      - series: 'mainspring_tick_budget_seconds{job="mainspring",instance="troubled"}'
        values: 0.0167x15
      - series: 'mainspring_tick_seconds_bucket{job="mainspring",instance="troubled",le="0.01"}'
        values: 0+3000x15
      - series: 'mainspring_tick_seconds_bucket{job="mainspring",instance="troubled",le="0.1"}'
        values: 0+3600x15
      - series: 'mainspring_tick_seconds_bucket{job="mainspring",instance="troubled",le="+Inf"}'
        values: 0+3600x15
      - series: 'mainspring_inbox{job="mainspring",instance="troubled"}'
        values: 50000x15
      - series: 'mainspring_rooms{job="mainspring",instance="troubled"}'
        values: 195x15
      - series: 'mainspring_rooms_limit{job="mainspring",instance="troubled"}'
        values: 200x15
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="ServerDown",instance="troubled"}', value: 1}
          - {labels: '{alertname="TicksDropped",instance="troubled"}', value: 1}
          - {labels: '{alertname="TicksOverBudget",instance="troubled"}', value: 1}
          - {labels: '{alertname="InboxBackedUp",instance="troubled"}', value: 1}
          - {labels: '{alertname="RoomsNearlyFull",instance="troubled"}', value: 1}
