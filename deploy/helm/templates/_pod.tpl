{{/* What every pod's spec has. Takes (list $ USER GROUP). */}}
{{- define "siftline.pod" -}}
# Service links would make variables such as SIFTLINE_VLLM_PORT, and one that is not a setting is an error.
enableServiceLinks: false
automountServiceAccountToken: false
securityContext:
  runAsNonRoot: true
  runAsUser: {{ index . 1 }}
  runAsGroup: {{ index . 2 }}
  fsGroup: {{ index . 1 }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: {type: RuntimeDefault}
{{- with (first .).Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- end }}

{{- define "siftline.confinement" -}}
allowPrivilegeEscalation: false
capabilities: {drop: [ALL]}
{{- end }}

{{/* Takes a workload's values. */}}
{{- define "siftline.placement" -}}
{{- range $key, $value := pick . "nodeSelector" "tolerations" "affinity" "priorityClassName" "runtimeClassName" }}
{{- if $value }}
{{ toYaml (dict $key $value) }}
{{- end }}
{{- end }}
{{- end }}

{{/* The start of a Deployment, down to its pod's placement. Takes (list $ COMPONENT VALUES AUTOSCALED). */}}
{{- define "siftline.deployment" -}}
{{- $who := slice . 0 2 }}{{ $values := index . 2 -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "siftline.metadata" $who | nindent 2 }}
spec:
  {{- if not (last .) }}
  replicas: {{ int $values.minReplicas }}
  {{- end }}
  progressDeadlineSeconds: {{ add $values.startupSeconds 600 }}
  strategy:
    type: RollingUpdate
    {{- if include "siftline.gpu" $values }}
    # An extra pod would wait for ever in a cluster with no spare GPU.
    rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
    {{- else }}
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}
    {{- end }}
  selector:
    matchLabels:
      {{- include "siftline.selector" $who | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "siftline.labels" $who | fromYaml) ($values.podLabels | default dict) | toYaml | nindent 8 }}
      {{- with $values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "siftline.selector" $who | nindent 14 }}
      {{- include "siftline.placement" $values | indent 6 }}
{{- end }}

{{/* Takes (list $ COMPONENT). */}}
{{- define "siftline.disruptionBudget" -}}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "siftline.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  # While Kafka is away no pod is ready, and that should not stop a node from draining.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "siftline.selector" . | nindent 6 }}
{{- end }}

{{/* The volume of a model cache. Takes (list $ COMPONENT VALUES). */}}
{{- define "siftline.cacheVolume" -}}
- name: cache
{{- with last . }}
  {{- if or .existingClaim .create }}
  persistentVolumeClaim:
    claimName: {{ .existingClaim | default (printf "%s-%s" (include "siftline.name" (first $)) (index $ 1)) | quote }}
  {{- else }}
  emptyDir: {}
  {{- end }}
{{- end }}
{{- end }}
