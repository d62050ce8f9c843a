# The arena, with Prometheus and Grafana. Every port is published on loopback only.
name: mainspring

services:
  arena:
    image: arena:1.0
    build:
      context: ..
      dockerfile: docker/Dockerfile
    ports:
      - 127.0.0.1:8080:8080
      - 127.0.0.1:8081:8081
    volumes:
      - scores:/application/data
    read_only: true
    tmpfs:
      # Docker's default is noexec, but native libraries are unpacked here and loaded
      - /tmp:exec
    cap_drop:
      - ALL
    # Longer than the rooms' grace period, their SHUTDOWN and the saving of scores together
    stop_grace_period: 90s

  prometheus:
    image: prom/prometheus:v3.5.0
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - ./prometheus:/etc/prometheus:ro

  grafana:
    image: grafana/grafana:12.1.0
    environment:
      # Anyone who reaches the port may look, and there is no account with a default password
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/provisioning/dashboards/mainspring.json
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - ./grafana:/etc/grafana/provisioning:ro

volumes:
  scores:
