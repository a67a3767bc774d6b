{{- $job := include "siftline.job" . }}
{{- if .Values.monitoring.enabled }}
{{- $metadata := merge (include "siftline.metadata" (list . "metrics") | fromYaml) (dict "labels" .Values.monitoring.labels) }}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  {{- toYaml $metadata | nindent 2 }}
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: siftline
      app.kubernetes.io/instance: {{ quote .Release.Name }}
  podMetricsEndpoints:
    - port: metrics
      interval: 15s
      relabelings:
        - {action: replace, targetLabel: job, replacement: {{ quote $job }}}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- toYaml $metadata | nindent 2 }}
spec:
  {{- $alerts := .Files.Get "monitoring/alerts.yaml" | replace "job=\"siftline\"" (printf "job=%q" $job) }}
  {{- with .Values.monitoring.runbookUrl }}{{ $alerts = replace "docs/runbook.md" . $alerts }}{{ end }}
  {{- fromYaml $alerts | toYaml | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "siftline.metadata" (list . "dashboard") | nindent 2 }}
    grafana_dashboard: "1"
data:
  siftline.json: {{ .Files.Get "monitoring/dashboard.json" | quote }}
{{- end }}
