{{- if .Values.autoscaling.enabled }}
{{- $kafka := .Values.kafka }}
{{- $authenticates := or $kafka.sasl.secret $kafka.tls.caSecret $kafka.tls.clientSecret }}
{{- /* KEDA runs in a namespace of its own, where a bare Service name means nothing. */}}
{{- $servers := list }}
{{- range splitList "," (nospace $kafka.bootstrap) }}
  {{- $servers = append $servers (regexReplaceAll "^([A-Za-z0-9-]+):" . (printf "${1}.%s.svc:" $.Release.Namespace)) }}
{{- end }}
{{- range $name := list "classify" "ocr" "escalate" "policy" }}
{{- $stage := include "siftline.stage" (list $ $name) | fromYaml }}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  {{- include "siftline.metadata" (list $ $name) | nindent 2 }}
spec:
  scaleTargetRef:
    name: {{ include "siftline.name" $ }}-{{ $name }}
  minReplicaCount: {{ int $stage.minReplicas }}
  maxReplicaCount: {{ int $stage.maxReplicas }}
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        scaleDown:
          stabilizationWindowSeconds: {{ int $.Values.autoscaling.scaleDownAfterSeconds }}
          policies:
            - {type: Percent, value: 25, periodSeconds: 60}
            - {type: Pods, value: 1, periodSeconds: 60}
  triggers:
    {{- range $trigger, $topic := dict "inbox" (include "siftline.inbox" $name) "retry" (printf "moderation.%s.retry" $name) }}
    - type: kafka
      name: {{ $trigger }}
      metadata:
        bootstrapServers: {{ join "," $servers | quote }}
        consumerGroup: "{{ $kafka.prefix }}siftline.{{ $name }}"
        topic: "{{ $kafka.prefix }}{{ $topic }}"
        lagThreshold: "{{ int $stage.lagPerReplica }}"
        offsetResetPolicy: earliest
        # KEDA speaks Kafka 1.0 unless told, and Kafka 4 promises only 2.1 and later.
        version: 2.1.0
        {{- if $kafka.tls.enabled }}
        tls: enable
        {{- end }}
        {{- with $kafka.sasl.mechanism }}
        sasl: {{ get (dict "PLAIN" "plaintext" "SCRAM-SHA-256" "scram_sha256" "SCRAM-SHA-512" "scram_sha512") . }}
        {{- end }}
      {{- if $authenticates }}
      authenticationRef:
        name: {{ include "siftline.name" $ }}-kafka
      {{- end }}
    {{- end }}
{{- end }}
{{- if $authenticates }}
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  {{- include "siftline.metadata" (list . "kafka") | nindent 2 }}
spec:
  secretTargetRef:
    {{- with $kafka.sasl.secret }}
    - {parameter: username, name: {{ quote . }}, key: username}
    - {parameter: password, name: {{ quote . }}, key: password}
    {{- end }}
    {{- with $kafka.tls.caSecret }}
    - {parameter: ca, name: {{ quote . }}, key: ca.crt}
    {{- end }}
    {{- with $kafka.tls.clientSecret }}
    - {parameter: cert, name: {{ quote . }}, key: tls.crt}
    - {parameter: key, name: {{ quote . }}, key: tls.key}
    {{- end }}
{{- end }}
{{- end }}
