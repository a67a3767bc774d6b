{{- $caches := dict "models" .Values.modelCache }}
{{- if .Values.vllm.enabled }}{{ $_ := set $caches "vllm" .Values.vllm.modelCache }}{{ end }}
{{- range $name, $cache := $caches }}
{{- if and $cache.create (not $cache.existingClaim) }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "siftline.metadata" (list $ $name) | nindent 2 }}
spec:
  accessModes: [{{ $cache.accessMode }}]
  {{- with $cache.storageClass }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests: {storage: {{ quote $cache.size }}}
{{- end }}
{{- end }}
