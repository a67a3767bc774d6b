{{/* Short enough for any component's suffix, after the "keda-hpa-" that KEDA puts before it. */}}
{{- define "siftline.name" -}}
{{- $name := .Release.Name | replace "." "-" -}}
{{- if not (contains "siftline" $name) }}{{ $name = printf "%s-siftline" $name }}{{ end -}}
{{- if not (regexMatch "^[a-z]" $name) }}{{ $name = printf "s%s" $name }}{{ end -}}
{{- if gt (len $name) 44 }}{{ $name = printf "%s-%s" (trunc 37 $name) (sha256sum .Release.Name | trunc 6) }}{{ end -}}
{{- $name -}}
{{- end }}

{{/* These three take (list $ COMPONENT). */}}
{{- define "siftline.selector" -}}
app.kubernetes.io/name: siftline
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "siftline.labels" -}}
{{ include "siftline.selector" . }}
app.kubernetes.io/version: {{ (first .).Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end }}

{{- define "siftline.metadata" -}}
name: {{ include "siftline.name" (first .) }}-{{ last . }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "siftline.labels" . | nindent 2 }}
{{- end }}

{{- define "siftline.job" -}}
{{ .Values.monitoring.job | default (printf "%s/%s" .Release.Namespace (include "siftline.name" .)) }}
{{- end }}

{{/* The topic that a stage reads, without the prefix. */}}
{{- define "siftline.inbox" -}}
moderation.{{ get (dict "classify" "submitted" "policy" "scored") . | default . }}
{{- end }}
