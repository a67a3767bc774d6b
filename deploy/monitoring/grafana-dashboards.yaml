apiVersion: 1
providers:
  - name: Siftline
    type: file
    options: {path: /etc/grafana/dashboards}
