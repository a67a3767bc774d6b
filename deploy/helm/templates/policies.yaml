{{- with .Values.rules.policies }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "siftline.metadata" (list $ "policies") | nindent 2 }}
data:
  {{- range $name, $text := . }}
  {{ regexReplaceAll "\\.ya?ml$" $name "" }}.yaml: {{ quote $text }}
  {{- end }}
{{- end }}
