global:
  scrape_interval: 5s
  evaluation_interval: 5s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: mainspring
    metrics_path: /actuator/prometheus
    static_configs:
      - targets: [arena:8081]
