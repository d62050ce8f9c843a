groups:
  - name: mainspring
    rules:
      - alert: ServerDown
        expr: up{job="mainspring"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: The server does not answer scrapes.

      - alert: TicksDropped
        expr: increase(mainspring_ticks_dropped_total[5m]) > 0
        labels: {severity: warning}
        annotations:
          summary: A clock fell so far behind that it gave ticks up. Add cores or servers.

      - alert: TicksOverBudget
        expr: histogram_quantile(0.99, rate(mainspring_tick_seconds_bucket[5m])) > mainspring_tick_budget_seconds
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: One tick in a hundred outlasts its period. See /actuator/systems.

      - alert: InboxBackedUp
        expr: mainspring_inbox > 10000
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: Messages pile up, so an engine hangs, is paused or is flooded.

      - alert: RoomsNearlyFull
        expr: mainspring_rooms / mainspring_rooms_limit > 0.9
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The server will soon refuse rooms. Add servers, or raise mainspring.rooms.max.
