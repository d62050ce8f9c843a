apiVersion: 1
providers:
  - name: mainspring
    type: file
    options:
      path: /etc/grafana/provisioning/dashboards
